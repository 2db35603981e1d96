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
    if (source.empty())
        return {};
    const ValueCounts counts = rules.count(source);
    const Values values{rules.from(), source};
    if (!narrow(values, rules.to(), result))
        m_torchCast(values, rules.to(), result);
    if (counts.nan > 0 || counts.overflowing > 0)
        rules.mend(source, result);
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

} // namespace tare
