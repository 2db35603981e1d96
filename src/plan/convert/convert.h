#pragma once

#include "choice/choose.h"
#include "plan/plan.h"
#include "plan/recipe.h"

#include <functional>

namespace tare {

/// Sees the items once they are chosen and named, and may give them other tensors.
using ItemStep = std::function<void(Chosen&)>;

/// The planner of `convert`, `clean` and `convert-sd`: one model's weights, as one flat state dict.
Plan planConversion(const Inputs& inputs, const Recipe& recipe, const Destination& destination, Facts& facts,
                    const ItemStep& step = {});

} // namespace tare
