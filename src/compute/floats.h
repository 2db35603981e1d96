#pragma once

#include "checkpoint/dtype.h"

#include <span>

namespace tare {

/// The value that `bits` have in a float type.
double floatOf(DType dtype, std::uint64_t bits);
/// The one NaN that a cast writes.
std::uint64_t nanBitsOf(DType dtype);
/// Of the largest finite value.
std::uint64_t largestBitsOf(DType dtype);

struct ValueCounts {
    std::uint64_t nan = 0;
    std::uint64_t infinite = 0;
    /// Values that the target cannot hold. An infinity is one only if the target has none.
    std::uint64_t overflowing = 0;
    /// Values that were not zero and become zero.
    std::uint64_t zeroed = 0;

    ValueCounts& operator+=(const ValueCounts& other);
    bool operator==(const ValueCounts&) const = default;
};

/// Judges a cast on its source values, because the result does not show what happened: PyTorch versions differ in
/// whether fp8 saturates. It works on the bits, so a plain copy is checked without loading libtorch.
class CastRules {
public:
    /// With `to` equal to `from`, only NaN and infinities are counted. Nothing is counted in other than float types.
    CastRules(DType from, DType to);

    [[nodiscard]] DType from() const { return m_from; }
    [[nodiscard]] DType to() const { return m_to; }
    [[nodiscard]] bool canOverflow() const;
    [[nodiscard]] ValueCounts count(std::span<const char> source) const;
    /// Gives each NaN in the cast `result` the same bits, and saturates each value that did not fit.
    void mend(std::span<const char> source, std::span<char> result) const;

    /// Bounds on a source value's bits, without its sign.
    struct Bounds {
        std::uint64_t survivesFrom = 1;
        std::uint64_t overflowsFrom = 0;
        std::uint64_t infiniteFrom = 0;
        std::uint64_t nanFrom = 0;
        bool infinityFits = true;
        bool minusZeroIsNan = false;
    };
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }

private:
    DType m_from;
    DType m_to;
    Bounds m_bounds;
};

} // namespace tare
