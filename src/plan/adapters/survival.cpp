#include "plan/adapters/survival.h"

#include "base/numbers.h"
#include "operations/baking.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tare {
namespace {

/// In bf16, a change of a thousandth of the weights keeps half, and one of three thousandths over nine tenths.
constexpr double leastKept = 0.8;

double shareKept(const BakedChange::Answer& sums)
{
    return sums.changeSquares > 0 ? std::clamp(sums.keptProducts / sums.changeSquares, 0.0, 1.0) : 1;
}

bool isChanged(const Item& item)
{
    return item.isWrittenTensor() && operationOf<Baking>(*item.tensor());
}

/// With `wider`, as if that were the precision. A weight does not lie on the grid of its blocks, so on average those
/// keep all of a change.
BakedChange queryFor(const Item& item, const Recipe& recipe, std::optional<DType> wider)
{
    return {*item.tensor(), isInBlocks(item.dtype) ? DType::Float32 : wider.value_or(item.dtype),
            !wider && recipe.scaled && isFloat8(item.dtype)};
}

double keptInAll(const std::vector<Item>& items, const Recipe& recipe, Facts& facts, std::optional<DType> wider = {})
{
    BakedChange::Answer all;
    for (const Item& item : items | std::views::filter(isChanged)) {
        const BakedChange::Answer sums = facts.ask(queryFor(item, recipe, wider));
        all.changeSquares += sums.changeSquares;
        all.keptProducts += sums.keptProducts;
    }
    return shareKept(all);
}

} // namespace

void judgeSurvival(Chosen& chosen, const Recipe& recipe, Facts& facts)
{
    for (Item& item : chosen.items | std::views::filter(isChanged)) {
        const auto* sums = facts.find(queryFor(item, recipe, {}));
        if (sums && sums->weightSquares > 0)
            item.change = {std::sqrt(sums->changeSquares / sums->weightSquares), shareKept(*sums)};
        else if (sums)
            item.change = {std::nullopt, shareKept(*sums)};
    }
    if (std::ranges::none_of(chosen.items, [](const Item& item) { return isChanged(item) && !isInBlocks(item.dtype); }))
        return;
    const double kept = keptInAll(chosen.items, recipe, facts);
    chosen.changeKept = kept;
    if (kept >= leastKept)
        return;
    constexpr double plenty = 0.95;
    const bool fitsHalf = keptInAll(chosen.items, recipe, facts, DType::Float16) >= plenty;
    chosen.remarks.refuse(
        Text::tr("The LoRA changes the weights so little that rounding would leave only %1 of that.")
            .with(formatPercent(kept, 0)),
        Text::tr("Keep it with %1.").with(Text::option(fitsHalf ? "--precision fp16" : "--precision fp32")));
}

} // namespace tare
