#pragma once

#include "checkpoint/dtype.h"

namespace tare {

/// "fp16", "fp8-e4m3": the short name used in flags and file names, or PyTorch's for other dtypes.
std::string_view shortNameOf(DType dtype);
/// A precision by any of its usual names, in either case.
std::optional<DType> precisionNamed(std::string_view name);

} // namespace tare
