#pragma once

#include "gui/convert/keysview.h"
#include "gui/convert/loralist.h"
#include "gui/queue/queuerow.h"

namespace Ui {
class SummaryView;
}

namespace tare {

/// In plain words: what the selected input is, what will be written, and what is dropped.
class SummaryView final : public QWidget {
    Q_OBJECT
public:
    explicit SummaryView(QWidget* parent = nullptr);
    ~SummaryView() override;

    /// Null shows nothing.
    void showRow(const QueueRow* row);
    [[nodiscard]] LoraList& loras() const;

Q_SIGNALS:
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);

private:
    void showInput(const Overview& overview);
    void showOutput(const QueueRow& row, const Ledger& ledger);
    void showDropped(const Overview& overview, const Ledger& ledger, const Recipe& recipe);

    std::unique_ptr<Ui::SummaryView> m_ui;
    /// Those that are on show. Going through a ledger takes a moment.
    std::shared_ptr<const Ledger> m_ledger;
};

} // namespace tare
