#pragma once

#include "checkpoint/dtype.h"

namespace tare {

/// "fp16", "fp8-e4m3": the short name used in flags and file names, or PyTorch's for other dtypes.
std::string_view shortNameOf(DType dtype);
/// A precision by any of its usual names, in either case.
std::optional<DType> precisionNamed(std::string_view name);

/// As a precision, a type in blocks stands for llama.cpp's mix of types around it.
inline constexpr std::array blockPrecisions{DType::Q8Zero, DType::Q6K, DType::Q5K, DType::Q4K, DType::Q4Zero};
/// The same as shortNameOf(), but that a mix has its own: "q4_k_m".
std::string_view precisionNameOf(DType precision);

} // namespace tare
