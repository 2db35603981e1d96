#include "checkpoint/numbers.h"

#include <QByteArrayView>

#include <cmath>

namespace tare {

std::optional<double> finiteNumber(std::string_view text)
{
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::vector<std::size_t> indicesBelow(std::size_t end)
{
    std::vector<std::size_t> indices(end);
    for (std::size_t at = 0; at < end; ++at)
        indices[at] = at;
    return indices;
}

} // namespace tare
