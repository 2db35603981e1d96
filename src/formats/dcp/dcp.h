#pragma once

#include "formats/read.h"

namespace tare {

/// Whether a pickle is the `.metadata` of a torch.distributed.checkpoint folder.
bool isDcpMetadata(const Node& root);

/// Replaces the checkpoint's root, which is that metadata, by the values that it describes.
void readDcp(Checkpoint& checkpoint, const Opener& opener, Salvage* salvage);

} // namespace tare
