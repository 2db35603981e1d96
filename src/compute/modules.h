#pragma once

#include "compute/kernels.h"

#include <string>

/// What the modules that link libtorch export. Loading one takes a moment and much memory, so that waits for the first
/// need.
namespace tare {

inline constexpr const char* torchModule = "tare-torch";
/// Only a build with CUDA has it.
inline constexpr const char* cudaModule = "tare-cuda";

struct Gpu {
    const Kernels* kernels = nullptr; ///< null if there is none
    std::string name;
    std::string failure; ///< in the driver's or libtorch's words
};

} // namespace tare

#ifdef _WIN32
#define TARE_EXPORT __declspec(dllexport)
#else
#define TARE_EXPORT
#endif

extern "C" {

/// In the torch module: PyTorch's own cast on the CPU, with its NaNs and overflows as they come.
TARE_EXPORT void tareTorchCast(const tare::Values& source, tare::DType to, std::span<char> result);
/// In the torch module: libtorch's kernels on the CPU.
TARE_EXPORT const tare::Kernels* tareTorchKernels();
/// In the CUDA module. Never null.
TARE_EXPORT const tare::Gpu* tareGpu();
}
