#include "jobs/scaling.h"

#include "checkpoint/gather.h"
#include "jobs/arithmetic.h"
#include "jobs/measure.h"
#include "plan/scales.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tare {
namespace {

using Float = std::numeric_limits<float>;

float largestOf(DType dtype)
{
    return static_cast<float>(floatOf(dtype, largestBitsOf(dtype)));
}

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

class ScaledSource final : public Source {
public:
    explicit ScaledSource(Scaling scaling)
        : Source(checkedMultiply(scaling.values.elements(), sizeof(float))), m_scaling(std::move(scaling)),
          m_limit(m_scaling.dividedFor ? largestOf(*m_scaling.dividedFor) : 0)
    {
    }

private:
    /// The index of an element's scale, and how many elements from it on have the same.
    [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> runAt(std::uint64_t element) const
    {
        const Scaling& s = m_scaling;
        const std::uint64_t down = ((s.rows - 1) / s.blockRows) + 1;
        const std::uint64_t across = ((s.columns - 1) / s.blockColumns) + 1;
        const std::uint64_t row = element / s.columns;
        const std::uint64_t column = element % s.columns;
        const std::uint64_t blockRow = (row / s.rows * down) + (row % s.rows / s.blockRows);
        return {(blockRow * across) + (column / s.blockColumns),
                std::min(s.blockColumns - (column % s.blockColumns), s.columns - column)};
    }

    void scale(std::span<const double> values, float factor, float* out) const
    {
        for (std::size_t at = 0; at < values.size(); ++at) {
            const auto value = static_cast<float>(values[at]);
            const float result = m_limit > 0 ? value / factor : value * factor;
            // Rounding can take the largest quotient just past the limit. An infinity is left for the cast to judge.
            const bool isHeld = m_limit > 0 && std::abs(value) <= Float::max();
            const float held = isHeld ? std::clamp(result, -m_limit, m_limit) : result;
            out[at] = std::isnan(held) ? Float::quiet_NaN() : held;
        }
    }

    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        constexpr std::uint64_t scalesAtOnce = 4096;
        const std::uint64_t first = offset / sizeof(float);
        const std::uint64_t count = ((offset + out.size() - 1) / sizeof(float)) + 1 - first;
        // A scattered tensor is read in long runs, and any other while it is in the cache.
        const std::uint64_t atOnce = std::min<std::uint64_t>(count, chunkBytesFor(m_scaling.values) / 32);
        Window values(m_scaling.values, atOnce, context);
        Window scales(m_scaling.scales, scalesAtOnce, context);
        std::vector<float> results(atOnce);
        for (std::uint64_t element = first; !out.empty();) {
            const auto [index, length] = runAt(element);
            std::span<const double> run = values.from(element);
            run = run.first(std::min({std::uint64_t{run.size()}, length, first + count - element}));
            scale(run, static_cast<float>(scales.from(index).front()), results.data());

            const std::size_t skipped = element == first ? offset % sizeof(float) : 0;
            const std::size_t bytes = std::min((run.size() * sizeof(float)) - skipped, out.size());
            std::memcpy(out.data(), std::as_bytes(std::span(results)).data() + skipped, bytes);
            out = out.subspan(bytes);
            element += run.size();
        }
    }

    Scaling m_scaling;
    float m_limit; ///< 0 if it multiplies
};

/// Runs `measure` on each piece of the tensor, and gives the results to `add` in the pieces' order.
template<class Measure, class Add>
void survey(const Tensor& tensor, const std::string& name, JobControl& control, const Measure& measure, const Add& add)
{
    Turnstile turnstile;
    readAll(
        {{&tensor, widthOf(tensor.dtype)}}, [&](std::size_t /*at*/) { return std::string_view(name); }, control,
        turnstile,
        [&](const Piece& piece, std::span<const char> bytes) {
            const auto found = measure(Values{tensor.dtype, bytes});
            turnstile.pass(piece, [&] { add(found); });
        });
}

/// Both passes over one weight follow each other, so that the second finds it in the system's cache.
Scale measureScale(const ScaleRequest& request, Arithmetic& arithmetic, JobControl& control)
{
    Extent extent;
    survey(
        request.tensor, request.name, control, [&](const Values& values) { return arithmetic.extent(values); },
        [&](const Extent& found) { extent += found; });
    const auto largest = static_cast<float>(std::min<double>(std::max({0.0, -extent.min, extent.max}), Float::max()));
    const float limit = largestOf(request.dtype);
    Scale scale{largest == 0 ? 1 : std::max(largest / limit, Float::min())};

    const Ruler ruler(Extent{.min = -limit, .max = limit});
    const CastRules cast(DType::Float32, request.dtype);
    Moments moments;
    survey(
        scaledTensor(divisionOf(request.tensor, scale.value, request.dtype)), request.name, control,
        [&](const Values& values) { return arithmetic.spread(values, ruler, &cast); },
        [&](const Spread& found) {
            for (const Moments& block : found.blocks)
                moments += block;
        });
    if (moments.errorSquares > 0) {
        scale.error = {
            moments.largestError / ruler.scale * scale.value,
            std::sqrt(moments.errorSquares / (moments.squares + (moments.sum * moments.sum / moments.count)))};
    }
    return scale;
}

} // namespace

Tensor scaledTensor(Scaling scaling)
{
    const Shape shape = scaling.values.shape;
    return contiguousTensor(std::make_shared<ScaledSource>(std::move(scaling)), DType::Float32, shape);
}

std::vector<double> realValuesOf(const Tensor& tensor, JobControl& control)
{
    std::vector<double> all;
    control.total += tensor.bytes();
    const auto widened = [](const Values& values) {
        std::vector<double> piece(values.size());
        widen(values, piece.data());
        return piece;
    };
    survey(tensor, {}, control, widened, [&](const std::vector<double>& piece) { all.append_range(piece); });
    return all;
}

std::map<std::string, Scale> measureScales(const std::vector<ScaleRequest>& requests, JobControl& control)
{
    for (const ScaleRequest& request : requests)
        control.total += request.tensor.bytes() + (request.tensor.elements() * sizeof(float));
    Arithmetic arithmetic(control);
    std::map<std::string, Scale> scales;
    for (const ScaleRequest& request : requests)
        scales[request.name] = measureScale(request, arithmetic, control);
    return scales;
}

} // namespace tare
