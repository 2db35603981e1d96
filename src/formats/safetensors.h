#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

void readSafetensors(const SourcePtr& file, Checkpoint& checkpoint);

} // namespace tare
