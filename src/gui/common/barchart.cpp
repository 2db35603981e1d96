#include "gui/common/barchart.h"

#include "gui/common/colors.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tare {

BarChart::BarChart(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void BarChart::setValues(std::vector<double> values, const QString& left, const QString& right)
{
    m_values = std::move(values);
    m_left = left;
    m_right = right;
    update();
}

void BarChart::setMarked(std::optional<std::size_t> bar)
{
    m_marked = bar;
    update();
}

QSize BarChart::sizeHint() const
{
    return {160, 5 * fontMetrics().height()};
}

void BarChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int floor = height() - fontMetrics().height() - 3;
    painter.fillRect(0, floor, width(), 1, palette().color(QPalette::Midlight));
    painter.setPen(colorOf(Tone::Muted));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft,
                     fontMetrics().elidedText(m_left, Qt::ElideLeft, (width() / 2) - 6));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                     fontMetrics().elidedText(m_right, Qt::ElideLeft, (width() / 2) - 6));

    double highest = 0;
    for (const double value : m_values)
        highest = std::isfinite(value) ? std::max(highest, value) : highest;
    const auto edge = [this](std::size_t bar) {
        return static_cast<int>(bar * static_cast<std::size_t>(width()) / m_values.size());
    };
    for (std::size_t bar = 0; bar < m_values.size(); ++bar) {
        const double value = m_values[bar];
        const int room = edge(bar + 1) - edge(bar);
        const int wide = std::max(1, room > 3 ? room - 1 : room);
        if (bar == m_marked)
            painter.fillRect(edge(bar), 0, wide, floor, withAlpha(palette().color(QPalette::Text), 50));
        if (!std::isfinite(value)) {
            painter.fillRect(edge(bar), 0, wide, floor, colorOf(Tone::Error));
        } else if (value > 0) {
            const int high = std::max(1, qRound(floor * value / highest)); // a lone outlier still shows
            painter.fillRect(edge(bar), floor - high, wide, high, palette().color(QPalette::Accent));
        }
    }
}

void BarChart::mousePressEvent(QMouseEvent* event)
{
    if (!m_values.empty() && rect().contains(event->pos()))
        Q_EMIT barClicked(static_cast<std::size_t>(event->pos().x()) * m_values.size() /
                          static_cast<std::size_t>(width()));
}

} // namespace tare
