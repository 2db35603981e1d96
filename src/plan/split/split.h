#pragma once

#include "plan/plan.h"
#include "plan/split/channels.h"

namespace tare {

/// The planner of `split`. Subnet N goes to `destination` with "_N" after its base, counting from 1.
Plan planSplit(const Checkpoint& checkpoint, const std::vector<ChannelConfig>& configs,
               const std::vector<std::string>& keepMeta, const Destination& destination, Facts& facts);

} // namespace tare
