#pragma once

#include "choice/choose.h"

namespace tare {

/// Refuses items that the file's contents show to be only a part of a model: stand-ins without values, one rank's
/// share, or what lies beside weights that are packed away.
void refusePartialModel(const Checkpoint& checkpoint, Chosen& chosen);

} // namespace tare
