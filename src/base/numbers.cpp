#include "base/numbers.h"

#include <QByteArrayView>

#include <cmath>
#include <format>

namespace tare {

std::optional<double> finiteNumber(std::string_view text)
{
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string formatPercent(double fraction, int decimals)
{
    return std::format("{:.{}f}%", 100 * fraction, decimals);
}

} // namespace tare
