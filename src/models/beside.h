#pragma once

#include "checkpoint/checkpoint.h"
#include "models/purpose.h"

namespace tare {

/// The positions of the tensors that lie outside every model, and that one may need all the same: a parameter that was
/// trained beside it, a normaliser, or any array that no name explains. `purposes` is what purposesOf() gives.
std::vector<std::size_t> neededBeside(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes);

} // namespace tare
