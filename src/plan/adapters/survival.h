#pragma once

#include "choice/choose.h"
#include "plan/facts.h"
#include "plan/recipe.h"

namespace tare {

/// For once the items have their dtypes. Says how much the LoRAs change each, and refuses if rounding would undo much
/// of that.
void judgeSurvival(Chosen& chosen, const Recipe& recipe, Facts& facts);

} // namespace tare
