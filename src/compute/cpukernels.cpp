#include "compute/cpukernels.h"

#include "compute/narrow.h"
#include "compute/vectorized.h"

#include <algorithm>
#include <cmath>

namespace tare {
namespace {

TARE_VECTORIZED void addWeighted(const Term& term, std::size_t first, std::span<double> sums)
{
    std::array<double, blockValues> block;
    widen(term.values.part(first, sums.size()), block.data());
    for (std::size_t at = 0; at < sums.size(); ++at) {
        const double sum = sums[at] + (block[at] * term.weight);
        sums[at] = std::isnan(sum) ? std::numeric_limits<double>::quiet_NaN() : sum;
    }
}

} // namespace

ValueCounts CpuKernels::count(const CastRules& rules, std::span<const char> source) const
{
    return rules.count(source);
}

ValueCounts CpuKernels::cast(const CastRules& rules, std::span<const char> source, std::span<char> result) const
{
    // In steps that stay in the cache from the check to the cast.
    constexpr std::size_t stepValues = std::size_t{1} << 16U;
    const Values all{rules.from(), source};
    const std::size_t width = widthOf(rules.to());
    ValueCounts counts;
    for (std::size_t first = 0; first < all.size(); first += stepValues) {
        const Values values = all.part(first, std::min(stepValues, all.size() - first));
        const std::span<char> out = result.subspan(first * width, values.size() * width);
        const ValueCounts found = rules.count(values.bytes);
        if (!castWithoutTorch(values, rules.to(), out))
            m_torchCast(values, rules.to(), out);
        if (found.nan > 0 || found.overflowing > 0)
            rules.mend(values.bytes, out);
        counts += found;
    }
    return counts;
}

Extent CpuKernels::extent(const Values& values) const
{
    return extentOf(values);
}

Spread CpuKernels::spread(const Values& values, const Ruler& ruler, const CastRules* cast) const
{
    if (!cast)
        return spreadOf(values, ruler, std::nullopt);
    std::vector<char> result(values.size() * widthOf(cast->to()));
    static_cast<void>(this->cast(*cast, values.bytes, result));
    return spreadOf(values, ruler, Values{cast->to(), result});
}

void CpuKernels::weightedSum(std::span<const Term> terms, std::span<double> result) const
{
    for (std::size_t first = 0; first < result.size(); first += blockValues) {
        const std::span<double> sums = result.subspan(first, std::min(blockValues, result.size() - first));
        std::ranges::fill(sums, -0.0); // the one number that changes no other when added
        for (const Term& term : terms)
            addWeighted(term, first, sums);
    }
}

void CpuKernels::multiply(MatrixView left, MatrixView right, std::span<char> result) const
{
    m_torchKernels()->multiply(left, right, result);
}

Reduction CpuKernels::reduce(MatrixView up, MatrixView down, std::size_t rank) const
{
    return m_torchKernels()->reduce(up, down, rank);
}

} // namespace tare
