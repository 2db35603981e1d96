#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// What torch.save writes since 1.6, and TorchScript archives.
void readTorchZip(const SourcePtr& file, Checkpoint& checkpoint);

} // namespace tare
