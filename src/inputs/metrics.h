#pragma once

#include "formats/input.h"
#include "inputs/trainerfolder.h"
#include "models/metric.h"
#include "models/peek.h"

/// Where each framework records how good a checkpoint is.
namespace tare {

/// The score of this very checkpoint, not the best of its run. `wanted` is a name or a path; if it is empty, the
/// framework's own choice is taken, or else the first of the usual names.
std::optional<Metric> metricOf(const Input& input, const std::string& wanted);

/// Whether the `model_best` that timm keeps in the folder has the lowest of these scores. Nothing unless it has the
/// lowest or the highest.
std::optional<bool> isBestTheLowest(const Path& folder, const std::vector<double>& scores);

/// All that it could be ranked by: what metricOf() takes by itself, and each other held-out score whose name tells
/// its direction.
std::vector<Metric> scoresOf(const Checkpoint& checkpoint);
std::vector<Metric> scoresOf(const TrainerState& state);

} // namespace tare
