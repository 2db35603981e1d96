#pragma once

#include "gui/common/qtext.h"

#include <QEvent>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>

namespace tare {

/// One line that gives way: a long name is shortened, and shown whole in the tooltip.
class ElidedLabel final : public QLabel {
public:
    using QLabel::QLabel;

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                                fontMetrics().elidedText(text(), Qt::ElideMiddle, width()));
    }

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() ||
            fontMetrics().horizontalAdvance(text()) <= width())
            return QLabel::event(event);
        QToolTip::showText(dynamic_cast<QHelpEvent&>(*event).globalPos(), plainToolTip(text()), this);
        return true;
    }
};

} // namespace tare
