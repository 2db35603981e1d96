#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tare {

/// "0.5", "-1", "1e-3", whatever the locale. Nothing for any other text, and for NaN and infinity.
std::optional<double> finiteNumber(std::string_view text);

/// "12.50%" for 0.125.
std::string formatPercent(double fraction, int decimals = 2);

} // namespace tare
