#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/salvage.h"
#include "formats/writer.h"

namespace tare {

/// What torch.save writes since 1.6, and TorchScript archives.
void readTorchZip(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage = nullptr);

bool isZip(const Source& file, std::string_view head);

std::unique_ptr<Writer> makeTorchWriter(const Draft& draft);

} // namespace tare
