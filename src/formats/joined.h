#pragma once

#include "checkpoint/source.h"

#include <vector>

namespace tare {

/// The sources' bytes in a row.
SourcePtr joined(std::vector<SourcePtr> parts);

} // namespace tare
