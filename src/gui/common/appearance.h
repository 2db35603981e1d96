#pragma once

#include <cstdint>

namespace tare {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Gives the application its style and colours. Call it again when the system's theme changes.
void applyTheme(Theme theme);

} // namespace tare
