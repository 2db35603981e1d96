#pragma once

#include "options/options.h"

#include <QWidget>

class QLabel;

namespace tare {

/// A column of controls, one for each of a page's rows in the option table. A control is named after its key:
/// `ifExists`.
class OptionsForm final : public QWidget {
    Q_OBJECT

public:
    /// On the Convert page, the sections after the first have a form of their own, and titles.
    enum class Sections : std::uint8_t { All, Main, Further };
    struct Control {
        const Option* option = nullptr;
        QWidget* widget = nullptr;
        QLabel* label = nullptr; ///< null for a switch
    };

    using QWidget::QWidget;

    /// `command` is one of `For`. The options in `ownLists` get an empty box, for the caller to fill.
    void build(unsigned command, Sections sections = Sections::All, const std::set<std::string_view>& ownLists = {});

    [[nodiscard]] const std::vector<Control>& controls() const { return m_controls; }
    template<class Widget = QWidget> [[nodiscard]] Widget* control(std::string_view key) const
    {
        return qobject_cast<Widget*>(find(key).widget);
    }
    void setShown(std::string_view key, bool isShown);

    /// What differs from its default, in the controls that are shown and enabled.
    [[nodiscard]] GivenOptions given() const;

Q_SIGNALS:
    /// By the user, or for any control but a line of text, by the program.
    void changed();

private:
    [[nodiscard]] const Control& find(std::string_view key) const;
    [[nodiscard]] QWidget* makeControl(const Option& option, bool isOwnList);
    QLabel* addLabel();
    void showTexts();

    unsigned m_command = 0;
    std::vector<Control> m_controls;
    std::map<Option::Section, QLabel*> m_titles;
};

Option::Values valuesIn(const QWidget* control);
/// Nothing makes it blank, for jobs that differ.
void showValues(QWidget* control, const std::optional<Option::Values>& values);

} // namespace tare
