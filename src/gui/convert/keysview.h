#pragma once

#include "gui/common/latesttask.h"
#include "gui/convert/keymodel.h"
#include "plan/recipe.h"

#include <QWidget>

namespace Ui {
class KeysView;
}

namespace tare {

using RecipeEdit = std::function<void(Recipe&)>;

/// The table or tree of a file's keys, with its filter and what can be done to the selected ones.
class KeysView final : public QWidget {
    Q_OBJECT
public:
    explicit KeysView(QWidget* parent = nullptr);
    ~KeysView() override;

    /// Without a file, it shows nothing.
    void setSource(const KeySource& source, bool isEditable);
    void setIsTree(bool isTree);
    void setGroup(std::optional<std::size_t> group);
    void focusFilter();
    void clearFilter();
    /// Writes the rows that pass the filter.
    void exportCsv(const Path& file);

    [[nodiscard]] QAction* exportAction() const;

Q_SIGNALS:
    /// `edit` may throw.
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);
    void complained(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpActions();
    void arrange();
    void showTree(std::shared_ptr<const KeyTree> tree);
    void showSelection();
    void fitColumns();
    [[nodiscard]] std::vector<std::size_t> selectedItems() const;
    /// The output names of the selected tensors that are written.
    [[nodiscard]] std::vector<std::string> selectedNames();
    void addPatterns(const QString& name, std::vector<std::string>* (*listIn)(Recipe&));
    void renameSelected();
    void copySelected() const;

    std::unique_ptr<Ui::KeysView> m_ui;
    KeySource m_source;
    KeyQuery m_query;

    bool m_isEditable = false;
    KeyModel m_keys;
    LatestTask m_arranging;
    LatestTask m_exporting;
};

} // namespace tare
