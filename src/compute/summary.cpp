#include "compute/summary.h"

#include "compute/vectorized.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tare {
namespace {

using Block = std::array<double, blockValues>;

constexpr double infinity = std::numeric_limits<double>::infinity();
// Unlike std::min and std::max, these become vector instructions.
constexpr auto smaller = [](double a, double b) { return a < b ? a : b; };
constexpr auto larger = [](double a, double b) { return a > b ? a : b; };

bool isFinite(double value)
{
    return std::abs(value) < infinity;
}

/// Fills `block` from value `first` on, with NaN past the end. Returns how many values it took.
std::size_t load(const Values& values, std::size_t first, Block& block)
{
    const std::size_t count = std::min(blockValues, values.size() - first);
    widen(values.part(first, count), block.data());
    std::ranges::fill(std::span(block).subspan(count), std::numeric_limits<double>::quiet_NaN());
    return count;
}

/// Joins `valueAt` of every place in a block, in the fixed order.
template<class Join, class ValueAt> [[gnu::always_inline]] inline double fold(const Join& join, const ValueAt& valueAt)
{
    std::array<double, blockValues / 2> folded;
    for (std::size_t at = 0; at < folded.size(); ++at)
        folded[at] = join(valueAt(at), valueAt(at + folded.size()));
#pragma GCC unroll 16
    for (std::size_t half = folded.size() / 2; half > 0; half /= 2) {
        for (std::size_t at = 0; at < half; ++at)
            folded[at] = join(folded[at], folded[at + half]);
    }
    return folded[0];
}

TARE_VECTORIZED Extent extentOfBlock(const Block& block)
{
    Extent extent;
    for (const double value : block) {
        extent.zeros += value == 0 ? 1U : 0U;
        extent.nan += std::isnan(value) ? 1U : 0U;
        extent.infinite += std::abs(value) == infinity ? 1U : 0U;
    }
    extent.min = fold(smaller, [&](std::size_t at) { return isFinite(block[at]) ? block[at] : infinity; });
    extent.max = fold(larger, [&](std::size_t at) { return isFinite(block[at]) ? block[at] : -infinity; });
    return extent;
}

TARE_VECTORIZED Moments momentsOf(const Block& block, double scale)
{
    Moments moments;
    moments.count = fold(std::plus(), [&](std::size_t at) { return isFinite(block[at]) ? 1.0 : 0.0; });
    moments.sum = fold(std::plus(), [&](std::size_t at) { return isFinite(block[at]) ? block[at] * scale : 0; });
    const double mean = moments.sum / moments.count;
    moments.squares = fold(std::plus(), [&](std::size_t at) {
        const double distance = (block[at] * scale) - mean;
        return isFinite(block[at]) ? distance * distance : 0;
    });
    return moments;
}

TARE_VECTORIZED void addErrors(const Block& block, const Block& cast, double scale, Moments& moments)
{
    Block errors;
    for (std::size_t at = 0; at < blockValues; ++at) {
        const double error = std::abs(cast[at] - block[at]) * scale;
        errors[at] = isFinite(block[at]) ? error : 0;
    }
    moments.errorSquares = fold(std::plus(), [&](std::size_t at) { return errors[at] * errors[at]; });
    moments.largestError = fold(larger, [&](std::size_t at) { return errors[at]; });
}

/// Most values fall into a few bins, and one counter cannot be raised twice at once, so each bin has several. The
/// bin past the last takes what is not finite.
using Tallies = std::array<std::array<std::uint64_t, histogramBins + 1>, 4>;

TARE_VECTORIZED void tally(const Block& block, const Ruler& ruler, Tallies& tallies)
{
    std::array<std::int32_t, blockValues> bins;
    for (std::size_t at = 0; at < blockValues; ++at) {
        const double place = ((block[at] * ruler.scale) - ruler.start) * histogramBins / ruler.length;
        const double bin = smaller(larger(place, 0), histogramBins - 1);
        bins[at] = static_cast<std::int32_t>(isFinite(block[at]) ? bin : histogramBins);
    }
#pragma GCC unroll 4
    for (std::size_t at = 0; at < blockValues; ++at)
        ++tallies[at % tallies.size()][static_cast<std::size_t>(bins[at])];
}

} // namespace

Extent& Extent::operator+=(const Extent& other)
{
    zeros += other.zeros;
    nan += other.nan;
    infinite += other.infinite;
    // Adding zero turns -0 into 0: which of the two is the smaller differs between devices.
    min = std::min(min, other.min) + 0.0;
    max = std::max(max, other.max) + 0.0;
    return *this;
}

Ruler::Ruler(const Extent& extent)
{
    constexpr int largestExponent = 1000;
    int exponent = 0;
    std::frexp(std::max(-extent.min, extent.max), &exponent);
    scale = std::ldexp(1.0, -std::clamp(exponent, -largestExponent, largestExponent));
    start = extent.min * scale;
    if (extent.max > extent.min)
        length = (extent.max * scale) - start;
}

Moments& Moments::operator+=(const Moments& other)
{
    if (count > 0 && other.count > 0) { // Chan's formula
        const double gap = (other.sum / other.count) - (sum / count);
        squares += gap * gap * count * other.count / (count + other.count);
    }
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    errorSquares += other.errorSquares;
    largestError = std::max(largestError, other.largestError);
    return *this;
}

Extent extentOf(const Values& values)
{
    Extent extent;
    Block block;
    for (std::size_t first = 0; first < values.size(); first += blockValues) {
        const std::size_t padding = blockValues - load(values, first, block);
        extent += extentOfBlock(block);
        extent.nan -= padding;
    }
    return extent;
}

Spread spreadOf(const Values& values, const Ruler& ruler, const std::optional<Values>& cast)
{
    Spread spread;
    Tallies tallies{};
    Block block;
    Block castBlock;
    for (std::size_t first = 0; first < values.size(); first += blockValues) {
        load(values, first, block);
        spread.blocks.push_back(momentsOf(block, ruler.scale));
        tally(block, ruler, tallies);
        if (cast) {
            load(*cast, first, castBlock);
            addErrors(block, castBlock, ruler.scale, spread.blocks.back());
        }
    }
    for (const auto& counters : tallies)
        std::ranges::transform(spread.histogram, counters, spread.histogram.begin(), std::plus());
    return spread;
}

} // namespace tare
