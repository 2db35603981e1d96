#pragma once

#include "plan/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// Sees the items once they are chosen and named, and may give them other tensors.
using ItemStep = std::function<void(std::vector<Item>&)>;

/// The planner of `convert`, `clean` and `convert-sd`: one model's weights, as one flat state dict.
Plan planConversion(const Checkpoint& checkpoint, const Recipe& recipe, const Destination& destination,
                    const Facts& facts = {}, const ItemStep& step = {});

/// The same, to learn which tensors it takes: it says nothing of what an output would lack, since none is written.
Plan planChoice(const Checkpoint& checkpoint, const Recipe& recipe, const Facts& facts, const ItemStep& step);

} // namespace tare
