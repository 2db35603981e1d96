#pragma once

#include "gui/convert/keysview.h"
#include "gui/queue/queuerow.h"

#include <QFrame>

class QComboBox;
class QLabel;

namespace tare {

/// The parts of a diffusion model, each with the options that concern it alone. It hides for any other model.
class PartsTable final : public QFrame {
    Q_OBJECT
public:
    explicit PartsTable(QWidget* parent = nullptr);

    void showRow(const QueueRow* row);

Q_SIGNALS:
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);

private:
    /// The entries of a part's first box.
    enum class Use : std::uint8_t { Keep, Remove, Choose, Replaced };

    struct Line {
        Component part = Component::None;
        QLabel* swatch = nullptr;
        QLabel* name = nullptr;
        QComboBox* use = nullptr;
        QComboBox* precision = nullptr;
    };

    void addLine(Component part);
    void showTexts();
    static void showLine(const Line& line, const Recipe& recipe, std::uint64_t bytes);
    void choose(Component part, Use use);

    std::vector<Line> m_lines;
    QLabel* m_hint;
};

} // namespace tare
