#include "operations/scaling.h"

#include "checkpoint/gather.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>
#include <limits>

namespace tare {
namespace {

/// A run of a float tensor's values.
class Window {
public:
    Window(const Tensor& tensor, std::uint64_t length, const ReadContext& context)
        : m_tensor(tensor), m_length(length), m_context(context)
    {
    }

    /// Those from `index` on, at least one. It moves there if it does not hold that one.
    std::span<const double> from(std::uint64_t index)
    {
        if (index < m_first || index - m_first >= m_values.size()) {
            m_first = index;
            m_values.resize(std::min(m_length, m_tensor.elements() - index));
            m_bytes.resize(m_values.size() * widthOf(m_tensor.dtype));
            readElements(m_tensor, index, m_bytes, m_context);
            widen({m_tensor.dtype, m_bytes}, m_values.data());
        }
        return std::span(m_values).subspan(index - m_first);
    }

private:
    const Tensor& m_tensor;
    std::uint64_t m_length;
    const ReadContext& m_context;
    std::uint64_t m_first = 0;
    std::vector<char> m_bytes;
    std::vector<double> m_values;
};

/// A scattered tensor is read in long runs, and any other while it is in the cache.
Window windowOn(const Tensor& values, std::span<const char> out, const ReadContext& context)
{
    return {values, std::min(out.size() / sizeof(float), chunkBytesFor(values) / 32), context};
}

/// Writes what `change` makes of the values, with one NaN for all, and takes that much off `out`.
template<class Change> void putChanged(std::span<const double> values, std::span<char>& out, const Change& change)
{
    char* place = out.data();
    for (std::size_t at = 0; at < values.size(); ++at) {
        const float changed = change(static_cast<float>(values[at]));
        const float result = std::isnan(changed) ? std::numeric_limits<float>::quiet_NaN() : changed;
        std::memcpy(place + (at * sizeof result), &result, sizeof result);
    }
    out = out.subspan(values.size() * sizeof(float));
}

/// The index of a value's scale, and how many values from it on have the same.
std::pair<std::uint64_t, std::uint64_t> runAt(const BlockScaling& s, std::uint64_t value)
{
    const std::uint64_t down = ((s.rows - 1) / s.blockRows) + 1;
    const std::uint64_t across = ((s.columns - 1) / s.blockColumns) + 1;
    const std::uint64_t row = value / s.columns;
    const std::uint64_t column = value % s.columns;
    const std::uint64_t blockRow = (row / s.rows * down) + (row % s.rows / s.blockRows);
    return {(blockRow * across) + (column / s.blockColumns),
            std::min(s.blockColumns - (column % s.blockColumns), s.columns - column)};
}

} // namespace

std::string BlockScaling::parameters() const
{
    return std::format("scaling {} {} {} {}", rows, columns, blockRows, blockColumns);
}

void BlockScaling::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    constexpr std::uint64_t scalesAtOnce = 4096;
    Window someValues = windowOn(values, out, context);
    Window someScales(scales, scalesAtOnce, context);
    while (!out.empty()) {
        const auto [index, length] = runAt(*this, first);
        const auto factor = static_cast<float>(someScales.from(index).front());
        std::span<const double> run = someValues.from(first);
        run = run.first(std::min<std::uint64_t>({run.size(), length, out.size() / sizeof(float)}));
        putChanged(run, out, [factor](float value) { return value * factor; });
        first += run.size();
    }
}

std::string Division::parameters() const
{
    return std::format("division {} {}", scale, nameOf(target));
}

void Division::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    // Rounding can take the largest quotient just past the limit. An infinity is left for the cast to judge.
    const auto quotientOf = [divisor = scale, limit = largestOf(target)](float value) {
        const float quotient = value / divisor;
        return std::abs(value) <= std::numeric_limits<float>::max() ? std::clamp(quotient, -limit, limit) : quotient;
    };
    for (Window someValues = windowOn(values, out, context); !out.empty();) {
        std::span<const double> run = someValues.from(first);
        run = run.first(std::min(run.size(), out.size() / sizeof(float)));
        putChanged(run, out, quotientOf);
        first += run.size();
    }
}

float largestOf(DType dtype)
{
    return static_cast<float>(floatOf(dtype, largestBitsOf(dtype)));
}

} // namespace tare
