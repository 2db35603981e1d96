#pragma once

#include "plan/overview.h"

namespace tare {

/// `digests` is empty, or has one for each tensor.
std::string inspectionJson(const Checkpoint& checkpoint, const Overview& overview,
                           const std::vector<std::string>& digests);

} // namespace tare
