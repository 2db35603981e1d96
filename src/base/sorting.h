#pragma once

#include <algorithm>

namespace tare {

/// A stable sort for a list that is usually in order already, as the names in a safetensors file are.
void sortUnlessSorted(auto& list, const auto& keyOf)
{
    if (!std::ranges::is_sorted(list, {}, keyOf))
        std::ranges::stable_sort(list, {}, keyOf);
}

} // namespace tare
