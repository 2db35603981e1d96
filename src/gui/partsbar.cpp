#include "gui/partsbar.h"

#include "gui/qtext.h"

#include <QPainter>
#include <QPainterPath>

namespace tare {
namespace {

constexpr int barHeight = 12;
constexpr int gap = 6;
constexpr int swatch = 9;
constexpr double smallestShare = 0.002; // less would not show, and only crowds the legend

} // namespace

void PartsBar::setOverview(const Overview* overview)
{
    m_segments.clear();
    QStringList labels;
    const auto add = [&](const QString& name, QColor color, std::uint64_t bytes) {
        const double share = static_cast<double>(bytes) / static_cast<double>(overview->fileBytes);
        if (share < smallestShare)
            return;
        labels << tr("%1 %2").arg(name, shown(formatBytes(bytes)));
        m_segments.push_back({labels.back(), color, share});
    };
    if (overview) {
        constexpr std::array<QRgb, 4> partColors{0x2F7FD1, 0x2BA58B, 0xE39A2D, 0x9AA0A6};
        for (std::size_t part = 0; part < partColors.size(); ++part)
            add(shown(describe(static_cast<Part>(part))), partColors[part], overview->partBytes[part]);
        add(tr("unused"), 0xC76B98, overview->unusedBytes);
    }
    setAccessibleDescription(labels.join(QStringLiteral(", ")));
    setVisible(overview != nullptr);
    update();
}

QSize PartsBar::sizeHint() const
{
    return {0, barHeight + gap + fontMetrics().height()};
}

void PartsBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    int left = 0;
    for (const Segment& segment : m_segments) {
        painter.fillRect(left, barHeight + gap + ((line - swatch) / 2), swatch, swatch, segment.color);
        left += swatch + gap;
        painter.drawText(left, barHeight + gap + fontMetrics().ascent(), segment.label);
        left += fontMetrics().horizontalAdvance(segment.label) + (2 * gap);
    }
    QPainterPath outline;
    outline.addRoundedRect(0, 0, width(), barHeight, 3, 3);
    painter.setClipPath(outline);
    double start = 0;
    for (const Segment& segment : m_segments) {
        painter.fillRect(QRectF(start * width(), 0, width(), barHeight), segment.color);
        start += segment.share;
    }
}

} // namespace tare
