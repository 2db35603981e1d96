#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/salvage.h"

namespace tare {

void readSafetensors(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage = nullptr);

} // namespace tare
