#pragma once

#include "gui/common/colors.h"

#include <QWidget>

namespace tare {

/// Short texts, each in a rounded box, in as many lines as they need.
class TagList final : public QWidget {
public:
    using QWidget::QWidget;

    void setTags(const QStringList& tags)
    {
        m_tags = tags;
        setAccessibleName(tags.join(QStringLiteral(", ")));
        updateGeometry();
        update();
    }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override
    {
        return m_tags.isEmpty() ? 0 : boxesFor(width).back().bottom() + 1;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const QList<QRect> boxes = boxesFor(width());
        for (qsizetype at = 0; at < boxes.size(); ++at) {
            fillRounded(painter, boxes[at], 5, palette().alternateBase());
            painter.drawText(boxes[at], Qt::AlignCenter,
                             fontMetrics().elidedText(m_tags[at], Qt::ElideMiddle, width() - 12));
        }
    }

private:
    [[nodiscard]] QList<QRect> boxesFor(int width) const
    {
        constexpr int gap = 4;
        QList<QRect> boxes;
        QPoint at;
        for (const QString& tag : m_tags) {
            const QSize size(std::min(width, fontMetrics().horizontalAdvance(tag) + 12), fontMetrics().height() + 6);
            if (at.x() + size.width() > width)
                at = {0, at.y() + size.height() + gap};
            boxes.emplace_back(at, size);
            at.rx() += size.width() + gap;
        }
        return boxes;
    }

    QStringList m_tags;
};

} // namespace tare
