#pragma once

#include "compute/values.h"

#include <cstdint>

namespace tare {

/// How two runs of values differ. Zero equals minus zero, and NaN equals NaN.
struct Difference {
    std::uint64_t differing = 0;
    /// Those of the differing of which one is NaN or infinite. All that follows leaves such values out.
    std::uint64_t nonFinite = 0;
    double maxAbs = 0;
    // Sums of the squares of A, of B and of B - A, and of the products of A and B.
    double squaresA = 0;
    double squaresB = 0;
    double squaresOfGaps = 0;
    double products = 0;

    Difference& operator+=(const Difference& other);
    /// The L2 norm of B - A over that of A. Infinite if only A is all zeros.
    [[nodiscard]] double relative() const;
    /// NaN if only one is all zeros.
    [[nodiscard]] double cosine() const;
};

/// The type of a complex type's parts; any other type itself.
DType scalarTypeOf(DType dtype);

/// Both are real, or both complex.
bool canSubtract(DType a, DType b);

/// Takes equally many values. Unless their types can be subtracted, those must be equal, and only `differing` is set.
Difference differenceOf(const Values& a, const Values& b);

} // namespace tare
