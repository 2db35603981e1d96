#pragma once

#include "plan/plan.h"

namespace tare {

/// The planner of `prune --save-inf`: the same checkpoint as a zip, without its optimizers and with its plain and EMA
/// weights cast. It skips a file that has no optimizer or no weights.
Plan planSlimming(const Checkpoint& checkpoint, DType precision, const Destination& destination, Facts& facts);

} // namespace tare
