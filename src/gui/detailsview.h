#pragma once

#include "gui/keymodel.h"
#include "gui/queuemodel.h"

#include <QSortFilterProxyModel>
#include <QWidget>

namespace Ui {
class DetailsView;
}

namespace tare {

/// What the selected input is, and what becomes of each of its entries.
class DetailsView final : public QWidget {
    Q_OBJECT
public:
    explicit DetailsView(QWidget* parent = nullptr);
    ~DetailsView() override;

    /// Null shows nothing.
    void showRow(const QueueModel::Row* row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNotes(const QueueModel::Row& row);

    std::unique_ptr<Ui::DetailsView> m_ui;
    KeyModel m_keys;
    QSortFilterProxyModel m_filtered;
    /// What the notes were made from. They are set only when it changes, so that they keep their scroll position.
    std::tuple<std::uint64_t, QueueModel::State, std::shared_ptr<const Ledger>> m_noted;
};

} // namespace tare
