#pragma once

#include "choice/items.h"
#include "models/survey.h"
#include "plan/recipe.h"

namespace tare {

/// Drops the entries that the output cannot hold and that a model can do without. Throws for a tensor that it
/// cannot hold: weights are never left out.
void keepStorable(std::vector<Item>& items, const Checkpoint& checkpoint, const Recipe& recipe, Remarks& remarks);

} // namespace tare
