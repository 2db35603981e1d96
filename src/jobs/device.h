#pragma once

#include "base/error.h"

namespace tare {

class Kernels;

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

/// The name of the GPU that jobs can use, or why there is none. In a build with CUDA, the first call loads libtorch
/// and opens the GPU, which takes seconds.
Result<std::string> findGpu();
/// Throws if `device` is CUDA and there is no GPU.
void requireDevice(Device device);

/// Null if there is no GPU.
const Kernels* gpuKernels();
/// The same, but it never waits: the GPU is opened in the background, and until then there is none.
const Kernels* gpuKernelsIfReady();
/// Whether a GPU can be hoped for, which is known at once.
bool isBuiltWithCuda();

} // namespace tare
