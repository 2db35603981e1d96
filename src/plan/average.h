#pragma once

#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// The planner of `average`: a conversion of `last` in which each float tensor is the mean of all inputs'. The
/// `ingredients` that are not left out are the facts' further inputs, and then `last`.
Plan planAverage(const Checkpoint& last, std::vector<Ingredient> ingredients, const Recipe& recipe,
                 const Destination& destination, const Facts& facts);

/// A job's remarks are about its last input, unless they are put in this frame.
Text aboutOtherInput(const std::string& file);

} // namespace tare
