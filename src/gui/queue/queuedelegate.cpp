#include "gui/queue/queuedelegate.h"

#include "gui/common/colors.h"
#include "gui/queue/queuemodel.h"
#include "gui/queue/rowtext.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>

namespace tare {
namespace {

constexpr int rowMargin = 8;
constexpr int lineGap = 3;
constexpr int progressHeight = 4;
constexpr int mostStatusLines = 12; // the rest is in the tooltip, and beside the table

const QueueRow& rowOf(const QModelIndex& index)
{
    return *qobject_cast<const QueueModel*>(index.model())->rowAt(index);
}

/// Other rows have one line of status, which spares measuring each of a thousand.
bool isWordy(const QueueRow& row)
{
    return row.state == JobState::Failed || row.state == JobState::Skipped || !row.summary.empty();
}

Tone toneOf(const QueueRow& row)
{
    if (row.state == JobState::Failed)
        return Tone::Error;
    const bool hasWarnings = !row.report.warnings.empty();
    if ((row.state == JobState::Ready && (hasWarnings || !row.report.replaced.empty())) ||
        (row.state == JobState::Done && hasWarnings))
        return Tone::Warning;
    return row.state == JobState::Done ? Tone::Success : Tone::Muted;
}

void paintBackground(QPainter& painter, const QStyleOptionViewItem& option)
{
    // A tint, rather than the full highlight, keeps the status colours readable.
    const QColor accent = option.palette.color(QPalette::Accent);
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, withAlpha(accent, option.state.testFlag(QStyle::State_HasFocus) ? 56 : 32));
    if (qobject_cast<const QAbstractItemView*>(option.widget)->currentIndex() == option.index)
        painter.fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), accent);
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
    painter.setBrush(palette.color(QPalette::Accent));
    painter.drawRoundedRect(bar, 2, 2);
}

} // namespace

void QueueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QueueRow& row = rowOf(index);
    const QFontMetrics& metrics = option.fontMetrics;
    const QRect area = option.rect.adjusted(rowMargin + 2, rowMargin, -rowMargin, -rowMargin);
    const QStyleOptionButton button = row.canForce() ? forceButtonIn(option) : QStyleOptionButton();
    const QRect below = area.adjusted(0, metrics.height() + lineGap, 0, -progressHeight - button.rect.height());
    QStyleOptionViewItem placed = option;
    placed.index = index;
    painter->save();
    paintBackground(*painter, placed);

    const QString status = RowText::status(row);
    const QString sizes = RowText::sizes(row);
    painter->setPen(colorOf(toneOf(row)));
    painter->drawText(below, Qt::TextWordWrap,
                      isWordy(row) ? status : metrics.elidedText(status, Qt::ElideRight, area.width()));
    if (!isWordy(row) && metrics.horizontalAdvance(status + sizes) + rowMargin < area.width()) {
        painter->setPen(colorOf(Tone::Muted));
        painter->drawText(below, Qt::AlignRight, sizes);
    }

    if (row.canForce())
        option.widget->style()->drawControl(QStyle::CE_PushButton, &button, painter);

    QFont bold = option.font;
    bold.setWeight(QFont::DemiBold);
    painter->setFont(bold);
    painter->setPen(colorOf(Tone::Plain));
    painter->drawText(area, Qt::AlignLeft,
                      QFontMetrics(bold).elidedText(RowText::name(row), Qt::ElideMiddle, area.width()));

    if (row.isRunning())
        paintProgress(*painter, QRect(area.left(), area.bottom(), area.width(), progressHeight), row.fraction(),
                      option.palette);
    painter->restore();
}

QSize QueueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics& metrics = option.fontMetrics;
    int status = metrics.height();
    if (const QueueRow& row = rowOf(index); isWordy(row)) {
        const int width =
            qobject_cast<const QAbstractItemView*>(option.widget)->viewport()->width() - (2 * rowMargin) - 2;
        status = std::min(metrics.boundingRect(QRect(0, 0, width, 0), Qt::TextWordWrap, RowText::status(row)).height(),
                          mostStatusLines * metrics.lineSpacing());
        status += row.canForce() ? forceButtonIn(option).rect.height() : 0;
    }
    return {0, (2 * rowMargin) + metrics.height() + lineGap + status + progressHeight};
}

bool QueueDelegate::editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& option,
                                const QModelIndex& index)
{
    const auto* mouse = event->type() == QEvent::MouseButtonRelease ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (!mouse || mouse->button() != Qt::LeftButton || !rowOf(index).canForce() ||
        !forceButtonIn(option).rect.contains(mouse->position().toPoint()))
        return false;
    Q_EMIT forceClicked(rowOf(index).id);
    return true;
}

QStyleOptionButton QueueDelegate::forceButtonIn(const QStyleOptionViewItem& option)
{
    QStyleOptionButton button;
    button.initFrom(option.widget);
    button.state = QStyle::State_Enabled | QStyle::State_Raised;
    button.text = tr("Write anyway");
    button.rect = QRect({}, option.fontMetrics.size(0, button.text) + QSize(3 * rowMargin, rowMargin));
    button.rect.moveBottomLeft(option.rect.bottomLeft() + QPoint(rowMargin + 2, -rowMargin));
    return button;
}

} // namespace tare
