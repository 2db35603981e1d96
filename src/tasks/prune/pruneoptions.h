#pragma once

#include "inputs/runs/runs.h"
#include "options/options.h"

namespace tare {

/// Throws a usage error.
PruneOptions pruneOptionsFrom(const GivenOptions& given);

} // namespace tare
