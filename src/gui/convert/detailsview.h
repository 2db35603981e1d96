#pragma once

#include "gui/convert/keysview.h"
#include "gui/convert/loralist.h"
#include "gui/queue/queuerow.h"

namespace Ui {
class DetailsView;
}

namespace tare {

/// What the selected input is, what is in it, and what becomes of that.
class DetailsView final : public QWidget {
    Q_OBJECT
public:
    explicit DetailsView(QWidget* parent = nullptr);
    ~DetailsView() override;

    /// Null shows nothing.
    void showRow(const QueueRow* row);
    void focusFilter();
    [[nodiscard]] QAction* exportAction() const;
    [[nodiscard]] LoraList& loras() const;

Q_SIGNALS:
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);
    void complained(const QString& text);
    void remedyWanted(tare::QueueRow::Id id);

private:
    void follow(const Path& path, const std::optional<std::string>& member, const std::vector<InputFile>& previewed);
    void offerToUnwrap();
    void showTrouble(const QueueRow* row);
    [[nodiscard]] bool isAsPreviewed() const;
    void openFile();
    void showContents();
    void showTab();
    [[nodiscard]] Cell codeCell(std::size_t row, int column) const;

    std::unique_ptr<Ui::DetailsView> m_ui;
    Path m_path;
    /// Which of an archive's models.
    std::optional<std::string> m_member;
    std::shared_ptr<const OpenFile> m_opened;
    /// The state of the input that the preview saw. The table is shown only for that one.
    std::vector<InputFile> m_previewed;
    KeySource m_source;
    Recipe m_recipe;
    bool m_isEditable = false;
    bool m_awaitsPreview = false;

    TableModel m_code;
    LatestTask m_opening;
};

} // namespace tare
