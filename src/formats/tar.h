#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// What torch.save wrote until early 2017: a tar of `storages`, `tensors` and `pickle`.
void readTar(const SourcePtr& file, Checkpoint& checkpoint);

} // namespace tare
