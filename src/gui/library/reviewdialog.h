#pragma once

#include "tasks/library/changes.h"

#include <QDialog>

namespace Ui {
class ReviewDialog;
}

namespace tare {

/// Every change that would be made to a library, each with a tick. Nothing happens before it is accepted.
class ReviewDialog final : public QDialog {
    Q_OBJECT
public:
    ReviewDialog(std::shared_ptr<const Library> library, std::vector<Change> changes, QWidget* parent);
    ~ReviewDialog() override;

    [[nodiscard]] std::vector<Step> steps() const;

private:
    void fill();
    [[nodiscard]] QString outcomeOf(const Change& change) const;
    void showTotals();
    void apply();
    [[nodiscard]] Disposal disposal() const;

    std::unique_ptr<Ui::ReviewDialog> m_ui;
    std::shared_ptr<const Library> m_library;
    std::vector<Change> m_changes;
};

} // namespace tare
