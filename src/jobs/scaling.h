#pragma once

#include "jobs/control.h"
#include "plan/plan.h"

/// The arithmetic of scaled fp8.
namespace tare {

/// A float32 tensor that is worked out as it is read, so that it can be cast and written like any other.
Tensor scaledTensor(Scaling scaling);

/// All of a small tensor's values, which must be real.
std::vector<double> realValuesOf(const Tensor& tensor, JobControl& control);

/// The scale that brings each weight's largest finite value to the largest of its fp8 type, and the error it leaves.
std::map<std::string, Scale> measureScales(const std::vector<ScaleRequest>& requests, JobControl& control);

} // namespace tare
