#pragma once

#include "gui/queue/queuerow.h"

#include <QStyledItemDelegate>

namespace tare {

/// Paints a row of the queue: its name, its state, and its progress or the button that overrules a refusal.
class QueueDelegate final : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

Q_SIGNALS:
    void forceClicked(tare::QueueRow::Id id);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    [[nodiscard]] static QStyleOptionButton forceButtonIn(const QStyleOptionViewItem& option);
};

} // namespace tare
