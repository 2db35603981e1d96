#pragma once

#include "compute/kernels.h"

#include <string>

namespace tare {

/// Gives both every kernel's work for every type: all 8- and 16-bit patterns, the neighbours of each bound of a cast,
/// and `randomValues` more. Names each case in which they differ by a bit, or a matrix product by more than
/// its rounding.
std::vector<std::string> differences(const Kernels& first, const Kernels& second, std::size_t randomValues);

/// The same for every one of the 2^32 float32 values, cast to fp16 and bf16.
std::vector<std::string> differencesInAllFloats(const Kernels& first, const Kernels& second);

} // namespace tare
