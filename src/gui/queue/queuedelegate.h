#pragma once

#include "gui/queue/queuerow.h"

#include <QStyledItemDelegate>

namespace tare {

/// Paints a row of the queue in columns: an icon, its name, its state, its sizes, its remedy and a cross.
class QueueDelegate final : public QStyledItemDelegate {
    Q_OBJECT
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    static int lineHeight(const QFontMetrics& metrics) { return metrics.height() + 12; }

Q_SIGNALS:
    void remedyClicked(tare::QueueRow::Id id);
    void crossClicked(tare::QueueRow::Id id);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace tare
