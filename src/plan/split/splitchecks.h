#pragma once

#include "base/remarks.h"
#include "plan/plan.h"
#include "plan/split/supernet.h"

/// What the files alone can show about whether channel files belong to a supernet.
namespace tare {

/// Throws if they were made for another network. Refuses a wrong number of files, layers or channels.
void checkFit(const Supernet& supernet, const std::vector<ChannelConfig>& configs, Remarks& remarks);

/// Refuses a wrong order, and a subnet that would not compute what it did in training.
void checkValues(const Supernet& supernet, const std::vector<ChannelConfig>& configs, Facts& facts, Remarks& remarks);

} // namespace tare
