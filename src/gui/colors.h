#pragma once

#include <QPalette>

/// The few colours that the palette lacks, for light and for dark themes.
namespace tare::colors {

inline bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

inline QColor error(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xFF8A80) : QColor(0xB3261E);
}

inline QColor warning(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xFFC266) : QColor(0x8A5300);
}

inline QColor success(const QPalette& palette)
{
    return isDark(palette) ? QColor(0x81C995) : QColor(0x1B6E35);
}

inline QColor muted(const QPalette& palette)
{
    return isDark(palette) ? QColor(0xA0A4A8) : QColor(0x6A6E73);
}

} // namespace tare::colors
