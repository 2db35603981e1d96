#pragma once

#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// The planner of `average`: a conversion of the main input in which each float tensor is the mean of all inputs'. The
/// `ingredients` that are not left out are the further inputs, and then the main one.
Plan planAverage(const Inputs& inputs, std::vector<Ingredient> ingredients, const Recipe& recipe,
                 const Destination& destination, Facts& facts);

/// A job's remarks are about its last input, unless they are put in this frame.
Text aboutOtherInput(const std::string& file);

} // namespace tare
