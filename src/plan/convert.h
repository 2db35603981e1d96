#pragma once

#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// The planner of `convert`, `clean` and `convert-sd`: one model's weights, as one flat state dict.
Plan planConversion(const Checkpoint& checkpoint, const Recipe& recipe, const Destination& destination,
                    const Facts& facts = {});

} // namespace tare
