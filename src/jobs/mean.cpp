#include "jobs/mean.h"

#include "checkpoint/gather.h"
#include "compute/difference.h"
#include "compute/vectorized.h"
#include "plan/recipe.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tare {
namespace {

/// What one step holds of all parts together, however many they are.
constexpr std::size_t stepBytes = std::size_t{512} << 10U;

/// Returns how many finite values are too large for `Number`.
template<class Number> TARE_VECTORIZED std::size_t divide(std::span<const double> sums, double divisor, char* out)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    std::size_t overflowing = 0;
    for (std::size_t at = 0; at < sums.size(); ++at) {
        const auto mean = static_cast<Number>(sums[at] / divisor);
        overflowing += std::abs(mean) == static_cast<Number>(infinity) && std::abs(sums[at]) != infinity ? 1U : 0U;
        std::memcpy(out + (at * sizeof(Number)), &mean, sizeof(Number));
    }
    return overflowing;
}

class MeanSource final : public Source {
public:
    MeanSource(Mean mean, std::shared_ptr<Arithmetic> arithmetic)
        : Source(checkedMultiply(mean.parts.front().tensor.elements(), widthOf(mean.dtype))), m_mean(std::move(mean)),
          m_arithmetic(std::move(arithmetic)), m_narrowing(DType::Float32, scalarTypeOf(m_mean.dtype))
    {
        for (const Mean::Part& part : m_mean.parts) {
            m_divisor += part.ratio;
            m_inputWidth += widthOf(part.tensor.dtype);
            // Scattered rows are read well only in long runs.
            m_stepBytes = std::max(m_stepBytes, chunkBytesFor(part.tensor));
        }
    }

    [[nodiscard]] const Mean& mean() const { return m_mean; }

private:
    /// Tensors are read by whole elements.
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        const std::size_t width = widthOf(m_mean.dtype);
        const std::size_t scalars = width / scalarWidthOf(m_mean.dtype);
        const std::size_t budget = std::max(m_stepBytes, m_arithmetic->leastPieceBytes());
        const std::size_t step = std::min(
            out.size() / width, std::max(budget / (m_inputWidth + (scalars * sizeof(double))), blockValues * 4));
        std::vector<char> inputs(step * std::max(m_inputWidth, scalars * sizeof(float)));
        std::vector<double> sums(step * scalars);
        for (std::size_t first = 0; first < out.size() / width; first += step) {
            const std::size_t count = std::min(step, (out.size() / width) - first);
            const std::span<double> someSums(sums.data(), count * scalars);
            m_arithmetic->weightedSum(readTerms((offset / width) + first, count, inputs.data(), context), someSums);
            round(someSums, inputs.data(), out.subspan(first * width, count * width));
        }
    }

    std::vector<Term> readTerms(std::uint64_t first, std::size_t count, char* room, const ReadContext& context) const
    {
        std::vector<Term> terms;
        for (const Mean::Part& part : m_mean.parts) {
            const std::span<char> values(room, count * widthOf(part.tensor.dtype));
            concerning(part.file, [&] { readElements(part.tensor, first, values, context); });
            terms.push_back({{scalarTypeOf(part.tensor.dtype), values}, part.ratio});
            room += values.size();
        }
        return terms;
    }

    /// PyTorch reaches every narrower type by way of float32. `room` holds that many floats.
    void round(std::span<const double> sums, char* room, std::span<char> out) const
    {
        const DType type = m_narrowing.to();
        std::size_t overflowing = 0;
        if (type == DType::Float64) {
            overflowing = divide<double>(sums, m_divisor, out.data());
        } else if (type == DType::Float32) {
            overflowing = divide<float>(sums, m_divisor, out.data());
        } else {
            overflowing = divide<float>(sums, m_divisor, room);
            overflowing += m_arithmetic->cast(m_narrowing, {room, sums.size() * sizeof(float)}, out).overflowing;
        }
        if (overflowing > 0) {
            throw Error(Error::Code::Overflow,
                        Text::tr("With these ratios, values of \"%1\" would overflow %2.")
                            .with(m_mean.name, shortNameOf(m_mean.dtype)),
                        Text::tr("Choose other ratios, or a wider precision such as --precision fp32."));
        }
    }

    Mean m_mean;
    std::shared_ptr<Arithmetic> m_arithmetic;
    CastRules m_narrowing;
    double m_divisor = 0;
    std::size_t m_inputWidth = 0;
    std::size_t m_stepBytes = stepBytes;
};

} // namespace

Tensor meanTensor(Mean mean, std::shared_ptr<Arithmetic> arithmetic)
{
    const DType dtype = mean.dtype;
    const Shape shape = mean.parts.front().tensor.shape;
    return contiguousTensor(std::make_shared<MeanSource>(std::move(mean), std::move(arithmetic)), dtype, shape);
}

const Mean* meanBehind(const Tensor& tensor)
{
    const auto* source = dynamic_cast<const MeanSource*>(tensor.storage.get());
    return source ? &source->mean() : nullptr;
}

bool isMeanThatMayOverflow(const Tensor& tensor)
{
    const Mean* mean = meanBehind(tensor);
    return mean && std::ranges::any_of(mean->parts, [](const Mean::Part& part) { return part.ratio < 0; });
}

} // namespace tare
