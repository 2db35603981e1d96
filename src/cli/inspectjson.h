#pragma once

#include "jobs/measure/hashes.h"
#include "jobs/measure/statistics.h"
#include "models/overview.h"

namespace tare {

/// What was read from the tensors. Each list is empty, or has an item for each tensor.
struct Readings {
    std::vector<std::string> digests;
    std::vector<std::optional<Statistics>> statistics;
    /// The checkpoint's own too.
    std::vector<Text> warnings;
    /// Of each file that the checkpoint consists of, if they were asked for.
    std::vector<std::pair<Path, FileHashes>> hashes;
};

std::string inspectionJson(const Checkpoint& checkpoint, const Overview& overview, const Readings& readings);

} // namespace tare
