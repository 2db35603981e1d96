#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/salvage.h"

namespace tare {

/// What torch.save writes since 1.6, and TorchScript archives.
void readTorchZip(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage = nullptr);

} // namespace tare
