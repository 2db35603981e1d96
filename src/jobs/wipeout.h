#pragma once

#include "jobs/control.h"
#include "plan/plan.h"

namespace tare {

/// The output names of the tensors of which a plan's casts would leave little or nothing: their largest value is within
/// a few of the new type's smallest steps, or most of their values would become zero. The first values of a tensor
/// nearly always show that it is safe, and only otherwise is the rest read.
std::set<std::string> wipedOutBy(const Plan& plan, const JobControl& control);

} // namespace tare
