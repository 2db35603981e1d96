#pragma once

#include "base/error.h"
#include "checkpoint/checkpoint.h"

#include <optional>

namespace tare {

/// Set if the program that the file is for needs more than a flat state dict, and so could not load a conversion.
std::optional<Error> uselessAsStateDict(const Checkpoint& checkpoint);

} // namespace tare
