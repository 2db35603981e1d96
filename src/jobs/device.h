#pragma once

#include "checkpoint/error.h"

namespace tare {

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

/// The name of the GPU that jobs can use, or why there is none. It may load libtorch, which takes a moment.
Result<std::string> findGpu();
/// Throws if `device` is CUDA and there is no GPU.
void requireDevice(Device device);

} // namespace tare
