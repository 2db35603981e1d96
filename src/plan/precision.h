#pragma once

#include "plan/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// Decides which items are cast, and says why the other floating ones are not.
void choosePrecisions(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, Remarks& remarks);

/// A tensor of a VAE or a CLIP, whose results fp8 visibly spoils.
bool isSparedByFloat8(const Item& item);

} // namespace tare
