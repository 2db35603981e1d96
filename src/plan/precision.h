#pragma once

#include "plan/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// Decides which items are cast, and says why the other floating ones are not.
void choosePrecisions(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, std::vector<Text>& warnings);

} // namespace tare
