#include "operations/mean.h"

#include "base/error.h"
#include "checkpoint/gather.h"
#include "checkpoint/precisions.h"
#include "compute/difference.h"
#include "compute/vectorized.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>
#include <limits>

namespace tare {
namespace {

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

/// How many values of every input to hold at once, and their bytes in all inputs together.
std::pair<std::size_t, std::size_t> stepOf(const Mean& mean, const Kernels& kernels)
{
    std::size_t budget = std::max(std::size_t{512} << 10U, kernels.leastCallBytes());
    std::size_t inputWidth = 0;
    for (const Mean::Share& share : mean.shares) {
        inputWidth += widthOf(share.tensor.dtype);
        budget = std::max(budget, chunkBytesFor(share.tensor)); // scattered rows are read well only in long runs
    }
    const std::size_t sumWidth = widthOf(mean.dtype) / scalarWidthOf(mean.dtype) * sizeof(double);
    return {std::max(budget / (inputWidth + sumWidth), blockValues * 4), inputWidth};
}

std::vector<Term> readTerms(const Mean& mean, std::uint64_t first, std::size_t count, char* room,
                            const ReadContext& context)
{
    std::vector<Term> terms;
    for (const Mean::Share& share : mean.shares) {
        const std::span<char> values(room, count * widthOf(share.tensor.dtype));
        concerning(share.file, [&] { readElements(share.tensor, first, values, context); });
        terms.push_back({{scalarTypeOf(share.tensor.dtype), values}, share.ratio});
        room += values.size();
    }
    return terms;
}

/// PyTorch reaches every narrower type by way of float32. `room` holds that many floats. Returns whether all fit.
bool roundQuotients(std::span<const double> sums, double divisor, const CastRules& narrowing, const Kernels& kernels,
                    char* room, std::span<char> out)
{
    if (narrowing.to() == DType::Float64)
        return divide<double>(sums, divisor, out.data()) == 0;
    if (narrowing.to() == DType::Float32)
        return divide<float>(sums, divisor, out.data()) == 0;
    return divide<float>(sums, divisor, room) == 0 &&
           kernels.cast(narrowing, {room, sums.size() * sizeof(float)}, out).overflowing == 0;
}

} // namespace

std::vector<const Tensor*> Mean::inputs() const
{
    std::vector<const Tensor*> tensors(shares.size());
    std::ranges::transform(shares, tensors.begin(), [](const Share& share) { return &share.tensor; });
    return tensors;
}

std::string Mean::parameters() const
{
    std::string text = "mean";
    for (const Share& share : shares)
        text += std::format(" {}", share.ratio);
    return text;
}

bool Mean::mayThrow() const
{
    return std::ranges::any_of(shares, [](const Share& share) { return share.ratio < 0; });
}

void Mean::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const Kernels& kernels = kernelsOf(context);
    const CastRules narrowing(DType::Float32, scalarTypeOf(dtype));
    const std::size_t width = widthOf(dtype);
    const std::size_t scalars = width / scalarWidthOf(dtype);
    const auto [most, inputWidth] = stepOf(*this, kernels);
    const std::size_t step = std::min(most, out.size() / width);
    double divisor = 0;
    for (const Share& share : shares)
        divisor += share.ratio;

    std::vector<char> room(step * std::max(inputWidth, scalars * sizeof(float)));
    std::vector<double> sums(step * scalars);
    for (std::size_t at = 0; at < out.size() / width; at += step) {
        const std::size_t count = std::min(step, (out.size() / width) - at);
        const std::span<double> someSums(sums.data(), count * scalars);
        kernels.weightedSum(readTerms(*this, first + at, count, room.data(), context), someSums);
        if (!roundQuotients(someSums, divisor, narrowing, kernels, room.data(),
                            out.subspan(at * width, count * width))) {
            throw Error(
                Error::Code::Overflow,
                Text::tr("With these ratios, values of \"%1\" would overflow %2.").with(name, shortNameOf(dtype)),
                Text::tr("Choose other ratios, or a wider precision such as {--precision fp32}."));
        }
    }
}

} // namespace tare
