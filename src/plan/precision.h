#pragma once

#include "base/remarks.h"
#include "choice/items.h"
#include "plan/recipe.h"

namespace tare {

/// Decides which items are cast, and says why the other floating ones are not. FitCheck may take a cast back.
void choosePrecisions(std::vector<Item>& items, const Recipe& recipe);
void remarkOnIdlePrecisions(const std::vector<Item>& items, const Recipe& recipe, Remarks& remarks);

/// Whether the recipe takes an fp8 item to a wider type.
bool isWidened(const Item& item, const Recipe& recipe);
/// A tensor of a VAE or a CLIP, whose results fp8 visibly spoils.
bool isSparedByFloat8(const Item& item);

inline bool goesToFloat8(const Item& item)
{
    return item.fate == Fate::Cast && isFloat8(item.dtype);
}

} // namespace tare
