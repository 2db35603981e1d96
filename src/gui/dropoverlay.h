#pragma once

#include "gui/common/colors.h"

#include <QWidget>

namespace tare {

/// Marks what a drag would be dropped on, and says what that would do.
class DropOverlay final : public QWidget {
public:
    explicit DropOverlay(QWidget* parent) : QWidget(parent)
    {
        setObjectName(QStringLiteral("dropOverlay"));
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    /// `area` is on the screen.
    void showOver(const QRect& area, const QString& text)
    {
        setAccessibleName(text);
        setGeometry(QRect(parentWidget()->mapFromGlobal(area.topLeft()), area.size()).adjusted(-6, -6, 6, 6));
        raise();
        show();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QColor accent = palette().color(QPalette::Accent);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(accent, 2, Qt::DashLine));
        painter.setBrush(withAlpha(accent, 28));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 12, 12);
        painter.setFont(emphasized(font()));
        QRect label({}, painter.fontMetrics().size(0, accessibleName()) + QSize(32, 18));
        label.moveCenter({width() / 2, std::max(height() - label.height() - 6, height() / 2)});
        fillRounded(painter, label, label.height() / 2.0, palette().highlight());
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, accessibleName());
    }
};

} // namespace tare
