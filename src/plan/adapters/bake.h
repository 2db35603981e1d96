#pragma once

#include "choice/choose.h"
#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// Gives the items the weights that they have with the recipe's LoRAs, which are the last of the further inputs. Each
/// keeps its dtype. Throws unless every tensor of every LoRA has its place.
void bakeAdapters(Chosen& chosen, const Inputs& inputs, const Recipe& recipe, Facts& facts);

} // namespace tare
