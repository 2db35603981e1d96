#pragma once

#include "plan/plan.h"
#include "plan/supernet.h"

/// What the files alone can show about whether channel files belong to a supernet.
namespace tare {

/// Throws if they were made for another network, or there are too few or too many. With `force`, a wrong number of
/// files or channels is a warning.
void checkFit(const Supernet& supernet, const std::vector<ChannelConfig>& configs, bool force,
              std::vector<Text>& warnings);

/// The masks and biases that checkValues() needs to know.
std::vector<const Node*> evidenceIn(const Supernet& supernet);

/// Throws if they are in the wrong order; with `force`, that is a warning. Also warns where a subnet will not compute
/// what it did in training.
void checkValues(const Supernet& supernet, const std::vector<ChannelConfig>& configs, const Facts& facts, bool force,
                 std::vector<Text>& warnings);

} // namespace tare
