#pragma once

#include "base/error.h"
#include "platform/folder.h"

/// Checkpoints of several files, of which some are not there.
namespace tare {

/// Shards that no index names. They are one model that does not load, not a model each.
struct LoneShards {
    std::vector<Path> files;
    Error error;
};
std::vector<LoneShards> loneShardsAmong(const std::vector<Path>& files);

/// What is missing from the save that lies in the folder itself: a rank, its model, or the file that comes last.
std::optional<Error> gapIn(const Path& folder);

} // namespace tare
