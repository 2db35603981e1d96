#pragma once

#include "compute/floats.h"
#include "jobs/control.h"
#include "plan/plan.h"

/// Passes that read tensors and write nothing. Each checks the CRCs of what it reads.
namespace tare {

/// What each transfer would meet on its way.
std::vector<ValueCounts> countValues(const std::vector<const Transfer*>& transfers, JobControl& control);

/// The SHA-256 of each tensor's row-major values. Empty for one that has none, or is too large when dense.
std::vector<std::string> digestsOf(const Checkpoint& checkpoint, JobControl& control);

} // namespace tare
