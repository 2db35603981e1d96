#pragma once

#include "formats/read.h"

namespace tare {

/// A Hugging Face index and its shards, of either kind, as one state dict.
void readShards(const SourcePtr& index, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage);

/// The files that an index names.
std::set<std::string> shardNames(const Source& index);

bool isShardIndex(const Source& file, std::string_view head);

} // namespace tare
