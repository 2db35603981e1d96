#include "gui/queue/queuedelegate.h"

#include "gui/common/icons.h"
#include "gui/common/qtext.h"
#include "gui/queue/queuemodel.h"
#include "gui/queue/rowtext.h"

#include <QAbstractItemView>
#include <QMouseEvent>

namespace tare {
namespace {

constexpr int columnGap = 12;
constexpr int mostStatusLines = 5; // the rest is in the tooltip

const QueueRow& rowOf(const QModelIndex& index)
{
    return *qobject_cast<const QueueModel*>(index.model())->rowAt(index);
}

struct RowColumns {
    RowColumns(const QRect& row, const QFontMetrics& metrics)
    {
        QRect rest(row.left() + 8, row.top(), row.width() - 12, QueueDelegate::lineHeight(metrics));
        const auto takeLeft = [&rest](int width) {
            return QRect(std::exchange(rest, rest.adjusted(width + columnGap, 0, 0, 0)).topLeft(),
                         QSize(width, rest.height()));
        };
        const auto takeRight = [&rest](int width) {
            rest.setRight(rest.right() - width - columnGap);
            return QRect(rest.right() + columnGap + 1, rest.top(), width, rest.height());
        };
        const int letter = metrics.horizontalAdvance(u'0');
        icon = takeLeft(17);
        cross = takeRight(16);
        remedy = takeRight(13 * letter);
        sizes = takeRight(18 * letter);
        name = takeLeft(rest.width() * 9 / 20);
        status = rest;
    }

    QRect icon;
    QRect name;
    QRect status;
    QRect sizes;
    QRect remedy;
    QRect cross;
};

/// A conversion has its details on its page.
bool showsDetails(const QStyleOptionViewItem& option, const QModelIndex& index)
{
    return !rowOf(index).conversion && qobject_cast<const QAbstractItemView*>(option.widget)->currentIndex() == index;
}

const char* iconOfRow(const QueueRow& row)
{
    const Tone tone = RowText::tone(row);
    if (row.state == JobState::Failed && tone == Tone::Error)
        return "failed";
    if (tone != Tone::Muted)
        return iconOf(tone);
    if (row.state == JobState::Ready)
        return "ready";
    return row.isFinished() || row.state == JobState::Cancelled ? "skip" : "clock";
}

void paintProgress(QPainter& painter, const QRect& column, double fraction, const QPalette& palette)
{
    QRectF bar(column.left(), column.center().y() - 2, column.width(), 6);
    fillRounded(painter, bar, 3, palette.midlight());
    bar.setWidth(bar.width() * fraction);
    fillRounded(painter, bar, 3, palette.accent());
}

} // namespace

void QueueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QueueRow& row = rowOf(index);
    const RowColumns columns(option.rect, option.fontMetrics);
    const auto write = [painter](const QRect& box, const QString& text, Tone tone, Qt::TextElideMode elision,
                                 Qt::Alignment side = Qt::AlignLeft) {
        painter->setPen(colorOf(tone));
        painter->drawText(box, static_cast<int>(side | Qt::AlignVCenter),
                          painter->fontMetrics().elidedText(text, elision, box.width()));
    };
    painter->save();
    painter->fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()),
                      withAlpha(option.palette.color(QPalette::Midlight), 150));
    if (option.state.testFlag(QStyle::State_Selected))
        fillRounded(
            *painter, option.rect.adjusted(0, 1, 0, 0), 6,
            withAlpha(option.palette.color(QPalette::Accent), option.state.testFlag(QStyle::State_HasFocus) ? 52 : 28));
    const Tone tone = RowText::tone(row);
    const Tone ofStatus = tone == Tone::Success ? Tone::Muted : tone;
    paintIcon(*painter, columns.icon, iconOfRow(row), colorOf(row.isRunning() ? Tone::Link : tone));
    write(columns.name, RowText::name(row), Tone::Plain, Qt::ElideMiddle);
    if (showsDetails(option, index)) {
        painter->setPen(colorOf(ofStatus));
        painter->drawText(
            QRect(columns.status.left(), option.rect.top() + 6, columns.status.width(), option.rect.height() - 12),
            Qt::TextWordWrap, RowText::status(row));
    } else {
        write(columns.status, RowText::status(row), ofStatus, Qt::ElideRight);
    }
    if (row.isRunning())
        paintProgress(*painter, columns.sizes, row.fraction(), option.palette);
    else
        write(columns.sizes, RowText::sizes(row), Tone::Muted, Qt::ElideLeft, Qt::AlignRight);
    painter->setFont(emphasized(option.font));
    write(columns.remedy.adjusted(-columnGap, 0, 0, 0), RowText::remedy(row), Tone::Link, Qt::ElideRight,
          Qt::AlignRight);
    paintIcon(*painter, columns.cross, "close", colorOf(Tone::Muted));
    painter->restore();
}

QSize QueueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics& metrics = option.fontMetrics;
    if (!showsDetails(option, index))
        return {0, lineHeight(metrics)};
    const RowColumns columns(qobject_cast<const QAbstractItemView*>(option.widget)->viewport()->rect(), metrics);
    const int text = metrics.boundingRect(columns.status, Qt::TextWordWrap, RowText::status(rowOf(index))).height();
    return {0, lineHeight(metrics) - metrics.height() +
                   std::clamp(text, metrics.height(), mostStatusLines * metrics.lineSpacing())};
}

bool QueueDelegate::editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& option,
                                const QModelIndex& index)
{
    const auto* mouse = event->type() == QEvent::MouseButtonRelease ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (!mouse || mouse->button() != Qt::LeftButton)
        return false;
    const RowColumns columns(option.rect, option.fontMetrics);
    const bool isOnRemedy =
        columns.remedy.contains(mouse->position().toPoint()) && rowOf(index).remedy() != QueueRow::Remedy::None;
    const bool isOnCross = columns.cross.contains(mouse->position().toPoint());
    if (isOnRemedy)
        Q_EMIT remedyClicked(rowOf(index).id);
    else if (isOnCross)
        Q_EMIT crossClicked(rowOf(index).id);
    return isOnRemedy || isOnCross;
}

} // namespace tare
