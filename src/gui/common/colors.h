#pragma once

#include <QPalette>

#include <cstdint>

namespace tare {

/// What a text means, which decides its colour.
enum class Tone : std::uint8_t { Plain, Muted, Success, Warning, Error };

inline QColor colorOf(Tone tone)
{
    const QPalette palette; // the application's
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    switch (tone) {
    case Tone::Muted: return palette.color(QPalette::PlaceholderText);
    case Tone::Success: return isDark ? 0x81C995 : 0x1B6E35;
    case Tone::Warning: return isDark ? 0xFFC266 : 0x8A5300;
    case Tone::Error: return isDark ? 0xFF8A80 : 0xB3261E;
    case Tone::Plain: break;
    }
    return palette.color(QPalette::Text);
}

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

} // namespace tare
