#pragma once

class QStyle;

namespace tare {

/// Fusion, which looks the same on every system, made flat and rounded. A button's `look` property may be `main`,
/// `link` or `chip`, and a frame with a styled panel is a card.
QStyle* makeStyle();

} // namespace tare
