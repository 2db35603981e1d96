#pragma once

#include "compute/modules.h"

namespace tare {

/// The name of the first GPU. Throws std::runtime_error with the driver's reason if there is none.
std::string gpuName();

/// Gives jobs `kernels` only if those match the CPU's on a sample of hard values: no driver or version of libtorch
/// may change what Tare writes, beyond the last bits of a matrix product.
Gpu admit(std::string name, const Kernels& kernels);

} // namespace tare
