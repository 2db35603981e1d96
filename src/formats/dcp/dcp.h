#pragma once

#include "formats/read.h"

namespace tare {

/// Whether a pickle is the `.metadata` of a torch.distributed.checkpoint folder.
bool isDcpMetadata(const Source& file);

/// Throws unless the file is such metadata.
void readDcpMetadata(const SourcePtr& file, Checkpoint& checkpoint);

/// Makes the checkpoint's root the values that the metadata describes. Saved without collectives, each rank has its
/// own, and a hole in a tensor means that one is missing.
void readDcp(Checkpoint& checkpoint, const std::vector<const Node*>& metadata, const Opener& opener, Salvage* salvage,
             const std::optional<Error>& ifHole = {});

} // namespace tare
