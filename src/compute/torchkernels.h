#pragma once

#include "compute/kernels.h"

#include <memory>

namespace tare {

/// libtorch's kernels behind staging buffers. `device` is "cuda:0", or "cpu" to run the same code without a GPU.
std::unique_ptr<Kernels> makeStagedKernels(const char* device);

} // namespace tare
