#include "gui/common/appearance.h"

#include "gui/common/style.h"

#include <QApplication>
#include <QStyleHints>

namespace tare {
namespace {

QPalette paletteFor(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xFFFFFF, 0x33373E), pick(0xF6F7F9, 0x1B1D21));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1D2126, 0xE6E8EB));
        palette.setColor(QPalette::Disabled, role, pick(0x9A9FA6, 0x7C828A));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x24272C));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x3A3E44));
    palette.setColor(QPalette::AlternateBase, pick(0xEBEEF2, 0x2B2F35));
    palette.setColor(QPalette::Midlight, pick(0xE1E4E9, 0x383C43));
    palette.setColor(QPalette::Mid, pick(0xCDD2D9, 0x50565F));
    palette.setColor(QPalette::PlaceholderText, pick(0x5D6570, 0xA0A6AF));
    palette.setColor(QPalette::Highlight, pick(0x2470C8, 0x2B6CB0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, pick(0x2470C8, 0x4795E3));
    palette.setColor(QPalette::Link, pick(0x1C66BD, 0x7DB6F2));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    if (QApplication::style()->objectName() != u"Tare")
        QApplication::setStyle(makeStyle());
    // The title bar follows this, where the system allows.
    QStyleHints* hints = QGuiApplication::styleHints();
    if (theme == Theme::System)
        hints->unsetColorScheme();
    else
        hints->setColorScheme(theme == Theme::Dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
    QApplication::setPalette(
        paletteFor(theme == Theme::System ? hints->colorScheme() == Qt::ColorScheme::Dark : theme == Theme::Dark));
}

} // namespace tare
