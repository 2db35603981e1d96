#pragma once

#include "compute/floats.h"
#include "jobs/control.h"
#include "plan/plan.h"

/// Means that are right as numbers, and yet no model.
namespace tare {

/// A variance below zero, or a mask that is no longer 0 or 1. It reads only tensors that are named so.
std::vector<Error> unusableMeansIn(const Plan& plan, const JobControl& control);

/// NaN or infinite values in an average, by the counts of its outputs. `sources` say which inputs have them.
std::vector<Error> divergedMeans(const std::map<std::string, ValueCounts>& counts, const std::vector<Text>& sources);

} // namespace tare
