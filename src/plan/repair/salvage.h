#pragma once

#include "plan/plan.h"

namespace tare {

/// What a salvage of the checkpoint is written as, unless the output's name says otherwise.
const Format* formatForSalvage(const Checkpoint& checkpoint);

/// The planner of `repair --salvage`, for a checkpoint that was read past its damage.
///
/// What torch.save wrote stays as it is but for the lost tensors: their keys go, and in a list or a tuple None keeps
/// their place. Anything else becomes a flat dict of its tensors.
Plan planSalvage(const Checkpoint& checkpoint, const Format* format, const Destination& destination);

/// The paths of the tensors that are lost.
std::vector<std::string> lostIn(const Checkpoint& checkpoint);
std::vector<std::string> lostIn(const Ledger& ledger);

} // namespace tare
