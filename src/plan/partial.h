#pragma once

#include "checkpoint/checkpoint.h"
#include "plan/items.h"

namespace tare {

/// Refuses items that the file's contents show to be only a part of a model: stand-ins without values, one rank's
/// share, or what lies beside a network that is packed into a byte string.
void refusePartialModel(const Checkpoint& checkpoint, const std::vector<Item>& items, Remarks& remarks);

} // namespace tare
