#include "gui/common/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tare {
namespace {

QPixmap pixmapOfIcon(const char* id, int side, const QColor& color)
{
    constexpr double grid = 24;
    const QString key = QStringLiteral("icon %1 %2 %3").arg(QLatin1StringView(id)).arg(side).arg(color.rgba());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    static QSvgRenderer icons(QStringLiteral(":/icons.svg"));
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.scale(side / grid, side / grid);
    icons.render(&painter, QLatin1StringView(id), icons.boundsOnElement(QLatin1StringView(id)));
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(QRectF(0, 0, grid, grid), color);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QByteArray id, Tone tone) : m_id(std::move(id)), m_tone(tone) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        paintIcon(*painter, box, m_id.constData(), colorIn(mode));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        return pixmapOfIcon(m_id.constData(), std::min(size.width(), size.height()), colorIn(mode));
    }

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_id, m_tone); }

private:
    [[nodiscard]] QColor colorIn(QIcon::Mode mode) const
    {
        return withAlpha(colorOf(m_tone), mode == QIcon::Disabled ? 100 : 255);
    }

    QByteArray m_id;
    Tone m_tone;
};

} // namespace

void paintIcon(QPainter& painter, const QRect& box, const char* id, const QColor& color)
{
    const int side = std::min(box.width(), box.height());
    QRect square(0, 0, side, side);
    square.moveCenter(box.center());
    painter.drawPixmap(square, pixmapOfIcon(id, qRound(side * painter.device()->devicePixelRatio()), color));
}

QIcon iconFor(const QByteArray& id, Tone tone)
{
    return QIcon(new TintedIcon(id, tone));
}

} // namespace tare
