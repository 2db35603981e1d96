#pragma once

#include "compute/values.h"

namespace tare {

/// The casts that most jobs need, between float32 and fp16 or bf16 and from float32 to fp8, without libtorch: loading
/// that takes as long as converting a gigabyte. They round as PyTorch does; NaNs come out as anything. Returns false
/// for any other cast, and for fp16 on a processor that has no instruction for it.
bool castWithoutTorch(const Values& source, DType to, std::span<char> result);

} // namespace tare
