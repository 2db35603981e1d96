#include "gui/library/treemap.h"

#include "gui/common/icons.h"
#include "gui/common/qtext.h"

#include <QHelpEvent>
#include <QToolTip>

namespace tare {
namespace {

constexpr double narrowestColumn = 72;
constexpr double smallestTile = 1100; // in square pixels
constexpr int headingAir = 5;

/// The worst ratio of sides in a strip of tiles that has these areas, along a side of that length.
double worstShape(double sum, double largest, double smallest, double side)
{
    return std::max(side * side * largest / (sum * sum), sum * sum / (side * side * smallest));
}

void paintHatching(QPainter& painter, const QRectF& box)
{
    painter.fillRect(box, QColor(255, 255, 255, 52));
    painter.fillRect(box, QBrush(QColor(255, 255, 255, 120), Qt::BDiagPattern));
}

QString nameOfGroup(KindGroup group)
{
    return QStringList{Treemap::tr("Checkpoints"), Treemap::tr("Diffusion models"), Treemap::tr("Text models"),
                       Treemap::tr("LoRAs"),       Treemap::tr("ControlNets"),      Treemap::tr("Runs"),
                       Treemap::tr("Others")}
        .value(std::to_underlying(group));
}

} // namespace

std::vector<QRectF> squarified(const std::vector<double>& sizes, QRectF box)
{
    const double scale = box.width() * box.height() / std::ranges::fold_left(sizes, 0.0, std::plus());
    std::vector<QRectF> boxes;
    while (boxes.size() < sizes.size()) {
        const std::size_t first = boxes.size();
        const bool isUpright = box.width() >= box.height();
        const double side = isUpright ? box.height() : box.width();
        const auto shapeUpTo = [&](double sum, std::size_t last) {
            return worstShape(sum * scale, sizes[first] * scale, sizes[last] * scale, side);
        };
        std::size_t end = first + 1;
        double sum = sizes[first];
        for (; end < sizes.size() && shapeUpTo(sum + sizes[end], end) <= shapeUpTo(sum, end - 1); ++end)
            sum += sizes[end];
        const double depth = side > 0 ? sum * scale / side : 0;
        for (double along = 0; const double size : std::span(sizes).subspan(first, end - first)) {
            const double length = side * size / sum;
            boxes.push_back(isUpright ? QRectF(box.left(), box.top() + along, depth, length)
                                      : QRectF(box.left() + along, box.top(), length, depth));
            along += length;
        }
        box.adjust(isUpright ? depth : 0, isUpright ? 0 : depth, 0, 0);
    }
    return boxes;
}

Treemap::Treemap(QWidget* parent) : QWidget(parent)
{
    setCursor(Qt::PointingHandCursor);
}

void Treemap::Tile::add(const LibraryModel& model)
{
    models.push_back(&model);
    bytes += std::max<std::uint64_t>(model.bytes, 1);
    saving += model.saving();
}

void Treemap::setLibrary(std::shared_ptr<const Library> library)
{
    m_library = std::move(library);
    layOut();
}

void Treemap::setMarked(const Path& model)
{
    m_marked = model;
    update();
}

/// Those that are too small for a column share the last.
std::vector<Treemap::Tile> Treemap::foldersBySize() const
{
    std::map<Path, Tile> byFolder;
    for (const LibraryModel& model : m_library->models)
        byFolder[model.subfolder.empty() ? model.root.filename() : *model.subfolder.begin()].add(model);
    std::vector<Tile> folders;
    Tile rest;
    int others = 0;
    const double least = static_cast<double>(m_library->bytes()) * narrowestColumn / std::max(width(), 1);
    for (auto& [name, folder] : byFolder) {
        folder.label = shown(name.string());
        if (static_cast<double>(folder.bytes) >= least) {
            folders.push_back(std::move(folder));
            continue;
        }
        rest.label = ++others == 1 ? folder.label : tr("%n more folder(s)", nullptr, others);
        for (const LibraryModel* model : folder.models)
            rest.add(*model);
    }
    std::ranges::stable_sort(folders, std::greater(), &Tile::bytes);
    if (others > 0)
        folders.push_back(std::move(rest));
    return folders;
}

void Treemap::layOut()
{
    m_tiles.clear();
    m_headings = foldersBySize();
    const int line = fontMetrics().height() + headingAir;
    const double all = std::ranges::fold_left(std::views::transform(m_headings, &Tile::bytes), 0.0, std::plus());
    for (double left = 0; Tile& folder : m_headings) {
        folder.box = QRectF(left, 0, (width() + 2) * static_cast<double>(folder.bytes) / all, line);
        addTiles(folder, QRectF(left, line, folder.box.width(), std::max(1, height() - (2 * line) - headingAir)));
        left = folder.box.right();
    }
    update();
}

void Treemap::addTiles(const Tile& folder, const QRectF& box)
{
    const double least = static_cast<double>(folder.bytes) * smallestTile / (box.width() * box.height());
    std::vector<Tile> tiles;
    std::map<KindGroup, Tile> small;
    for (const LibraryModel* model : folder.models)
        (static_cast<double>(model->bytes) >= least ? tiles.emplace_back() : small[groupOf(model->identity.kind)])
            .add(*model);
    tiles.append_range(std::views::values(small));
    std::ranges::stable_sort(tiles, std::greater(), &Tile::bytes);
    const std::vector<double> sizes(std::from_range, std::views::transform(tiles, [](const Tile& tile) {
                                        return static_cast<double>(tile.bytes);
                                    }));
    const std::vector<QRectF> boxes = squarified(sizes, box);
    for (const auto& [tile, place] : std::views::zip(tiles, boxes)) {
        const LibraryModel& first = *tile.models.front();
        tile.label = tile.models.size() == 1
                         ? shown(shortNameOf(first))
                         : tr("%1 (%2)").arg(nameOfGroup(groupOf(first.identity.kind))).arg(tile.models.size());
        tile.box = QRectF(place.toRect()).adjusted(0, 0, -2, -2);
    }
    m_tiles.append_range(std::views::as_rvalue(tiles));
}

void Treemap::paintTile(QPainter& painter, const Tile& tile) const
{
    const QColor color = colorOf(groupOf(tile.models.front()->identity.kind));
    const bool isMarked = std::ranges::contains(tile.models, m_marked,
                                                [](const LibraryModel* model) -> const Path& { return model->path; });
    const int line = painter.fontMetrics().height();
    const QRectF text = tile.box.adjusted(6, 4, -4, 0);
    const bool hasRoom = text.width() > 48 && text.height() > line + 2;
    fillRounded(painter, tile.box, 4, color);
    paintHatching(
        painter,
        tile.box.adjusted(
            0, tile.box.height() * (1 - (static_cast<double>(tile.saving) / static_cast<double>(tile.bytes))), 0, 0));
    if (hasRoom) {
        const int lines = text.height() > (2 * line) + 2 ? 2 : 1;
        const QString label =
            painter.fontMetrics().elidedText(tile.label, Qt::ElideRight, static_cast<int>(text.width()));
        const int wide = std::max(painter.fontMetrics().horizontalAdvance(label),
                                  lines == 2 ? painter.fontMetrics().horizontalAdvance(shownBytes(tile.bytes)) : 0);
        fillRounded(
            painter,
            QRectF(text.left() - 3, text.top() - 1, std::min<double>(wide, text.width()) + 5, (lines * line) + 2), 3,
            color);
        painter.setPen(Qt::white);
        painter.drawText(text, Qt::AlignLeft, lines == 2 ? label + u'\n' + shownBytes(tile.bytes) : label);
    }
    if (std::ranges::any_of(tile.models, [](const LibraryModel* model) { return model->danger.has_value(); })) {
        QRect badge(0, 0, 20, 20);
        badge.moveCenter(hasRoom ? tile.box.bottomRight().toPoint() - QPoint(15, 15) : tile.box.center().toPoint());
        fillRounded(painter, badge, 10, Qt::white);
        paintIcon(painter, badge.adjusted(2, 2, -2, -2), "danger", 0xC5282C);
    }
    if (isMarked) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colorOf(Tone::Plain), 2));
        painter.drawRoundedRect(tile.box.adjusted(1, 1, -1, -1), 4, 4);
    }
}

void Treemap::paintLegend(QPainter& painter) const
{
    QRect rest(0, height() - fontMetrics().height() - 2, width(), fontMetrics().height());
    const auto add = [&](const QString& name, const QColor& color, bool isHatched) {
        const int wide = painter.fontMetrics().horizontalAdvance(name) + 15;
        if (wide > rest.width())
            return;
        const QRect swatch(rest.left(), rest.center().y() - 4, 10, 10);
        fillRounded(painter, swatch, 3, color);
        if (isHatched)
            paintHatching(painter, swatch);
        painter.drawText(rest.adjusted(15, 0, 0, 0), Qt::AlignVCenter, name);
        rest.setLeft(rest.left() + wide + 14);
    };
    painter.setPen(colorOf(Tone::Muted));
    if (std::ranges::any_of(m_tiles, &Tile::saving))
        add(tr("Could be freed"), colorOf(KindGroup::Others), true);
    const auto groupOfTile = [](const Tile& tile) { return groupOf(tile.models.front()->identity.kind); };
    for (const KindGroup group : std::set(std::from_range, std::views::transform(m_tiles, groupOfTile)))
        add(nameOfGroup(group), colorOf(group), false);
}

void Treemap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    painter.setFont(small);
    paintLegend(painter);
    for (const Tile& folder : m_headings) {
        painter.setPen(colorOf(Tone::Muted));
        const QString whole = folder.label + QStringLiteral("  ") + shownBytes(folder.bytes);
        const int room = static_cast<int>(folder.box.width()) - 6;
        painter.drawText(folder.box, Qt::AlignVCenter,
                         painter.fontMetrics().horizontalAdvance(whole) <= room
                             ? whole
                             : painter.fontMetrics().elidedText(folder.label, Qt::ElideRight, room));
    }
    for (const Tile& tile : m_tiles)
        paintTile(painter, tile);
}

void Treemap::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

const Treemap::Tile* Treemap::tileAt(QPoint place) const
{
    for (const std::vector<Tile>* tiles : {&m_tiles, &m_headings}) {
        if (const auto found =
                std::ranges::find_if(*tiles, [place](const Tile& tile) { return tile.box.contains(place); });
            found != tiles->end())
            return &*found;
    }
    return nullptr;
}

void Treemap::mousePressEvent(QMouseEvent* event)
{
    if (const Tile* tile = tileAt(event->pos()))
        Q_EMIT chosen(tile->label, {std::from_range, std::views::transform(tile->models, &LibraryModel::path)});
}

bool Treemap::event(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    const Tile* tile = help ? tileAt(help->pos()) : nullptr;
    if (tile)
        QToolTip::showText(help->globalPos(), plainToolTip(dotted({tile->label, shownBytes(tile->bytes)})), this,
                           tile->box.toRect());
    return tile || QWidget::event(event);
}

} // namespace tare
