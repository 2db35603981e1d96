#pragma once

#include "gui/library/librarylook.h"

#include <QWidget>

namespace tare {

/// Rectangles that fill `box`, with areas in proportion to `sizes`, and as square as they can be. The largest come
/// first.
std::vector<QRectF> squarified(const std::vector<double>& sizes, QRectF box);

/// Where a library's bytes are: a column for each large folder, and in it a tile for each large model.
class Treemap final : public QWidget {
    Q_OBJECT
public:
    explicit Treemap(QWidget* parent = nullptr);

    void setLibrary(std::shared_ptr<const Library> library);
    void setMarked(const Path& model);

Q_SIGNALS:
    void chosen(const QString& label, const std::set<tare::Path>& models);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Tile {
        QString label;
        std::vector<const LibraryModel*> models;
        std::uint64_t bytes = 0;
        std::uint64_t saving = 0;
        QRectF box;

        void add(const LibraryModel& model);
    };

    [[nodiscard]] std::vector<Tile> foldersBySize() const;
    void layOut();
    void addTiles(const Tile& folder, const QRectF& box);
    [[nodiscard]] const Tile* tileAt(QPoint place) const;
    void paintTile(QPainter& painter, const Tile& tile) const;
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const Library> m_library = std::make_shared<Library>();
    std::vector<Tile> m_headings;
    std::vector<Tile> m_tiles;
    Path m_marked;
};

} // namespace tare
