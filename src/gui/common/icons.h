#pragma once

#include "gui/common/colors.h"

#include <QIcon>

namespace tare {

/// The window's icons, by their ids in resources/icons.svg.

void paintIcon(QPainter& painter, const QRect& box, const char* id, const QColor& color);
/// It follows the theme.
QIcon iconFor(const QByteArray& id, Tone tone = Tone::Plain);

/// For a message in that tone.
constexpr const char* iconOf(Tone tone)
{
    return std::array{"ready", "skip", "done", "note", "broken", "danger", "ready"}[static_cast<std::size_t>(tone)];
}

} // namespace tare
