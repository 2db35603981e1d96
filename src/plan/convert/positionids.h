#pragma once

#include "choice/choose.h"
#include "plan/facts.h"

namespace tare {

/// Warns of broken CLIP position ids, or restores them.
void checkPositionIds(Chosen& chosen, bool restores, Facts& facts);

} // namespace tare
