#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// What torch.save wrote until early 2017: a tar of `storages`, `tensors` and `pickle`.
void readTar(const SourcePtr& file, Checkpoint& checkpoint);

/// What stands before and after a member whose size has changed.
std::string tarHeaderFor(const Source& oldHeader, std::uint64_t size);
std::string tarPaddingFor(std::uint64_t size);

bool isTar(const Source& file, std::string_view head);

} // namespace tare
