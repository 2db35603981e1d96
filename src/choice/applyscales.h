#pragma once

#include "choice/choose.h"

#include <functional>

namespace tare {

/// The output names of the chosen tensors that may mean something only with a scale, be that chosen or not.
std::vector<std::string> scaledNames(const std::vector<Item>& items);

/// Multiplies each scaled fp8 weight that `isWanted` by its scale, and drops the scale and what declares it.
void applyScales(Chosen& chosen, const std::function<bool(const Item&)>& isWanted);

} // namespace tare
