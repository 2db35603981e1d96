#include "gui/convert/partsbar.h"

#include "gui/common/colors.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/convert/keytree.h"

#include <QMouseEvent>
#include <QPainter>

namespace tare {
namespace {

constexpr int spacing = 6;
constexpr int swatch = 9;
constexpr std::uint64_t smallestShare = 500; // less than one in this many bytes would only crowd the legend

} // namespace

PartsBar::PartsBar(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    whenLookChanges(this, [this] { makeSegments(); });
}

QString PartsBar::Segment::label() const
{
    return name + u' ' + shownBytes(bytes[0]);
}

void PartsBar::setParts(std::shared_ptr<const Overview> overview, std::shared_ptr<const Ledger> ledger,
                        std::uint64_t outputBytes)
{
    if (std::tie(overview, ledger, outputBytes) == std::tie(m_overview, m_ledger, m_outputBytes))
        return;
    m_overview = std::move(overview);
    m_ledger = std::move(ledger);
    m_outputBytes = outputBytes;
    makeSegments();
}

void PartsBar::makeSegments()
{
    m_segments.clear();
    if (m_overview) {
        constexpr std::array<QRgb, 4> partColors{0x3F7FD0, 0x2BA58B, 0xE39A2D, 0x9AA0A6};
        for (std::size_t part = 0; part < partColors.size(); ++part)
            m_segments.push_back({part,
                                  shown(describe(static_cast<Purpose>(part))),
                                  partColors[part],
                                  {m_overview->purposeBytes[part], 0}});

        for (std::size_t at = 0; const auto& [component, bytes] : m_overview->componentBytes) {
            // A component is cut from the weights, which follow it.
            m_segments[at].bytes[0] -= std::min(bytes, m_segments[at].bytes[0]);
            m_segments.insert(m_segments.begin() + static_cast<std::ptrdiff_t>(at),
                              {groupOf(component), shown(describe(component)), colorOf(component), {bytes, 0}});
            ++at;
        }
        for (std::size_t at = 0; m_ledger && at < m_ledger->rows.size(); ++at) {
            const LedgerRow& row = m_ledger->rows[at];
            // Whether it comes from the EMA copy or from another file, what is written has the colour of its part.
            const bool isOfPart = m_overview->componentBytes.contains(row.component);
            std::ranges::find(m_segments, isOfPart ? groupOf(row.component) : groupOf(*m_overview, row, at),
                              &Segment::group)
                ->bytes[1] += outputBytesOf(row);
        }
        m_segments.push_back({std::nullopt, tr("unused"), 0x6B5B4E, {m_overview->unusedBytes, 0}});
        std::erase_if(m_segments, [this](const Segment& segment) {
            return segment.bytes[1] == 0 && segment.bytes[0] <= m_overview->fileBytes / smallestShare;
        });
    }
    QStringList labels;
    for (const Segment& segment : m_segments)
        labels << segment.label();
    setAccessibleDescription(labels.join(QStringLiteral(", ")));
    updateGeometry();
    update();
}

void PartsBar::choose(std::optional<std::size_t> group)
{
    m_chosen = group;
    update();
    Q_EMIT chosen(group);
}

QStringList PartsBar::captions()
{
    return {tr("Before"), tr("After")};
}

std::vector<QRect> PartsBar::legendBoxes(int width) const
{
    const int line = fontMetrics().height();
    std::vector<QRect> boxes;
    QPoint at(0, (2 * line) + spacing);
    for (const Segment& segment : m_segments) {
        const int wide = swatch + spacing + fontMetrics().horizontalAdvance(segment.label());
        if (at.x() > 0 && at.x() + wide > width)
            at = {0, at.y() + line + 2};
        boxes.emplace_back(at, QSize(wide, line));
        at.rx() += wide + (2 * spacing);
    }
    return boxes;
}

/// Both bars have one scale, so the saving shows as length.
std::vector<QRectF> PartsBar::barBoxes(std::size_t bar) const
{
    const int line = fontMetrics().height();
    double left =
        std::max(fontMetrics().horizontalAdvance(captions()[0]), fontMetrics().horizontalAdvance(captions()[1])) +
        spacing;
    double sum = 1;
    for (const Segment& segment : m_segments)
        sum += static_cast<double>(segment.bytes[bar]);
    const auto fileBytes = static_cast<double>(bar == 0 ? m_overview->fileBytes : m_outputBytes);
    const double length =
        (width() - left) * fileBytes / static_cast<double>(std::max(m_overview->fileBytes, m_outputBytes));
    std::vector<QRectF> boxes;
    for (const Segment& segment : m_segments) {
        boxes.emplace_back(left, (static_cast<int>(bar) * line) + 2,
                           length * static_cast<double>(segment.bytes[bar]) / sum, line - 4);
        left = boxes.back().right();
    }
    return boxes;
}

int PartsBar::heightForWidth(int width) const
{
    return m_segments.empty() ? (3 * fontMetrics().height()) + spacing + 1 : legendBoxes(width).back().bottom() + 2;
}

void PartsBar::paintEvent(QPaintEvent* /*event*/)
{
    if (m_segments.empty())
        return;
    QPainter painter(this);
    const int line = fontMetrics().height();
    painter.setPen(colorOf(Tone::Muted));
    painter.drawText(0, fontMetrics().ascent(), captions()[0]);
    if (m_outputBytes > 0)
        painter.drawText(0, line + fontMetrics().ascent(), captions()[1]);
    const std::vector<QRect> legend = legendBoxes(width());
    const std::array bars{barBoxes(0), barBoxes(1)};
    for (std::size_t at = 0; at < m_segments.size(); ++at) {
        const Segment& segment = m_segments[at];
        const bool isDimmed = m_chosen && segment.group != m_chosen;
        const QColor color = withAlpha(segment.color, isDimmed ? 60 : 255);
        for (const auto& boxes : bars)
            fillRounded(painter, boxes[at].adjusted(0, 0, boxes[at].width() > 3 ? -1 : 0, 0), 2, color);
        fillRounded(painter, QRect(legend[at].left(), legend[at].top() + ((line - swatch) / 2), swatch, swatch), 2,
                    color);
        painter.setPen(colorOf(isDimmed ? Tone::Muted : Tone::Plain));
        painter.drawText(legend[at], Qt::AlignRight, segment.label());
    }
    if (hasFocus())
        painter.fillRect(0, height() - 1, width(), 1, palette().color(QPalette::Accent));
}

void PartsBar::mousePressEvent(QMouseEvent* event)
{
    std::optional<std::size_t> group;
    for (std::size_t at = 0; at < m_segments.size(); ++at) {
        if (legendBoxes(width())[at].contains(event->pos()) || barBoxes(0)[at].contains(event->position()) ||
            barBoxes(1)[at].contains(event->position()))
            group = m_segments[at].group;
    }
    choose(group == m_chosen ? std::nullopt : group);
}

void PartsBar::keyPressEvent(QKeyEvent* event)
{
    std::vector<std::optional<std::size_t>> stops{std::nullopt};
    for (const Segment& segment : m_segments) {
        if (segment.group)
            stops.push_back(segment.group);
    }
    const auto at = static_cast<std::size_t>(std::ranges::find(stops, m_chosen) - stops.begin());
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Left)
        choose(stops[(at + (event->key() == Qt::Key_Right ? 1 : stops.size() - 1)) % stops.size()]);
    else
        QWidget::keyPressEvent(event);
}

} // namespace tare
