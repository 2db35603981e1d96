#pragma once

#include <QPalette>

#include <QPainter>
#include <cstdint>

#include "models/component.h"

namespace tare {

/// What a text means, which decides its colour.
enum class Tone : std::uint8_t { Plain, Muted, Success, Warning, Damage, Error, Link };

inline QColor colorOf(Tone tone)
{
    const QPalette palette; // the application's
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    switch (tone) {
    case Tone::Muted: return palette.color(QPalette::PlaceholderText);
    case Tone::Success: return isDark ? 0x81C995 : 0x1B6E35;
    case Tone::Warning: return isDark ? 0xFFC266 : 0x8A5300;
    case Tone::Error: return isDark ? 0xFF8A80 : 0xB3261E;
    case Tone::Damage: return isDark ? 0xFFA36B : 0xB8480B;
    case Tone::Link: return palette.color(QPalette::Link);
    case Tone::Plain: break;
    }
    return palette.color(QPalette::Text);
}

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// The same in every file.
inline QColor colorOf(Component part)
{
    constexpr std::array<QRgb, 8> colors{0x3F7FD0, 0x3F7FD0, 0xCF5B92, 0x7A63CC,
                                         0x7A63CC, 0x4B4FA6, 0xA565C9, 0x59A8D8};
    return colors[static_cast<std::size_t>(part)];
}

inline void fillRounded(QPainter& painter, const QRectF& box, double radius, const QBrush& fill,
                        const QColor& outline = Qt::transparent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline));
    painter.setBrush(fill);
    painter.drawRoundedRect(outline.alpha() == 0 ? box : box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

inline QFont emphasized(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace tare
