#include "gui/queuedelegate.h"

#include "gui/colors.h"
#include "gui/queuemodel.h"

#include <QAbstractItemView>
#include <QPainter>

namespace tare {
namespace {

using State = QueueModel::State;

constexpr int margin = 8;
constexpr int gap = 3;
constexpr int barHeight = 5;
constexpr int mostStatusLines = 7; // the rest is in the tooltip, and beside the table

QColor statusColor(State state, const QPalette& palette)
{
    if (state == State::Failed)
        return colors::error(palette);
    return state == State::Done ? colors::success(palette) : colors::muted(palette);
}

void paintBackground(QPainter& painter, const QStyleOptionViewItem& option)
{
    // A tint, rather than the full highlight, keeps the status colours readable.
    if (option.state.testFlag(QStyle::State_Selected)) {
        QColor tint = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter.fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), tint);
        tint.setAlpha(option.state.testFlag(QStyle::State_HasFocus) ? 56 : 32);
        painter.fillRect(option.rect, tint);
    }
    painter.setPen(option.palette.color(QPalette::Midlight));
    painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
}

void paintProgress(QPainter& painter, QRect bar, double fraction, const QPalette& palette)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.color(QPalette::Midlight));
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(static_cast<int>(bar.width() * fraction));
    painter.setBrush(palette.color(QPalette::Active, QPalette::Highlight));
    painter.drawRoundedRect(bar, 2, 2);
}

} // namespace

void QueueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto state = static_cast<State>(index.data(QueueModel::StateRole).toInt());
    const QRect area = option.rect.adjusted(margin + 2, margin, -margin, -margin);
    const QRect top(area.topLeft(), QSize(area.width(), option.fontMetrics.height()));
    painter->save();
    paintBackground(*painter, option);

    const QString sizes = index.data(QueueModel::SizesRole).toString();
    const QRect status = area.adjusted(0, top.height() + gap, 0, 0);
    painter->setPen(statusColor(state, option.palette));
    painter->drawText(status, Qt::TextWordWrap, index.data(QueueModel::StatusRole).toString());
    painter->setPen(colors::muted(option.palette));
    painter->drawText(top, Qt::AlignRight, sizes);

    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    painter->setFont(bold);
    painter->setPen(option.palette.color(QPalette::Text));
    const int room = top.width() - option.fontMetrics.horizontalAdvance(sizes) - margin;
    painter->drawText(top, Qt::AlignLeft,
                      QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideMiddle, room));

    if (state == State::Running) {
        paintProgress(*painter, QRect(area.left(), area.bottom() - barHeight + gap, area.width(), barHeight),
                      index.data(QueueModel::ProgressRole).toDouble(), option.palette);
    }
    painter->restore();
}

QSize QueueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* view = qobject_cast<const QAbstractItemView*>(option.widget);
    const int width = view ? view->viewport()->width() : option.rect.width();
    const int line = option.fontMetrics.height();
    const int status = option.fontMetrics
                           .boundingRect(QRect(0, 0, width - (2 * margin) - 2, 0), Qt::TextWordWrap,
                                         index.data(QueueModel::StatusRole).toString())
                           .height();
    return {0, (2 * margin) + line + gap + std::min(status, mostStatusLines * option.fontMetrics.lineSpacing()) +
                   barHeight};
}

} // namespace tare
