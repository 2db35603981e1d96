#pragma once

#include "checkpoint/checkpoint.h"
#include "models/metric.h"

namespace tare {

/// mmengine validates an epoch after it has saved it. So a file's own scores are in the run's log, or else in the next
/// epoch's file. Empty if neither has them.
std::vector<Metric> laterScoresOf(const Checkpoint& checkpoint);

} // namespace tare
