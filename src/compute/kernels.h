#pragma once

#include "checkpoint/dtype.h"

#include <span>
#include <string>

namespace tare {

/// What the module that links libtorch offers. Loading it takes a moment and much memory, so it is loaded on
/// first need. Thread-safe; no exception leaves it.
class Kernels {
public:
    virtual ~Kernels() = default;

    /// Casts between float types exactly as PyTorch does. Gives libtorch's message if it fails.
    [[nodiscard]] virtual std::optional<std::string> cast(DType from, std::span<char> source, DType to,
                                                          std::span<char> result) const = 0;
};

inline constexpr const char* kernelsModule = "tare-torch";
inline constexpr const char* kernelsFunction = "tareKernels";
using KernelsFunction = const Kernels* (*)();

} // namespace tare
