#pragma once

#include "compute/values.h"

namespace tare {

/// The two casts that most jobs need, float32 to fp16 and to bf16, without libtorch: loading that takes as long as
/// converting a gigabyte. They round as PyTorch does; NaNs come out as anything. Returns false for any other cast, and
/// for fp16 on a processor that has no instruction for it.
bool narrow(const Values& source, DType to, std::span<char> result);

} // namespace tare
