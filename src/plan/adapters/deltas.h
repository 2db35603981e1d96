#pragma once

#include "plan/adapters/adapter.h"

namespace tare {

/// What a layer's factors multiply out to.
struct Delta {
    /// A row for each output of the layer, or a column if it was asked for transposed.
    Tensor matrix;
    /// What alpha is divided by; 0 if the factors do not show it.
    std::uint64_t rank = 0;
};

/// Nothing unless its factors are complete, of one method, and fit each other.
std::optional<Delta> deltaOf(const AdapterLayer& layer, bool isTransposed);
/// Whether it has two factors that fit, perhaps an alpha, and nothing else.
bool isPlainLora(const AdapterLayer& layer);

} // namespace tare
