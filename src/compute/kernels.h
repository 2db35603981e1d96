#pragma once

#include "compute/floats.h"
#include "compute/summary.h"

namespace tare {

struct Term {
    Values values;
    double weight = 1;
};

/// Row-major, and not owned.
struct MatrixView {
    std::span<const float> values;
    std::size_t columns = 1;

    [[nodiscard]] std::size_t rows() const { return values.size() / columns; }
};

/// The best approximation of `up * down` that has a lower rank: `(up * forUp) * (forDown * down)`.
struct Reduction {
    std::vector<float> forUp;
    std::vector<float> forDown;
    /// Sums of the squared singular values.
    double keptSquares = 0;
    double allSquares = 0;
};

/// The arithmetic of jobs, on one device. Every device gives the same bits, except in matrix products. Thread-safe. A
/// failure throws std::runtime_error and leaves the inputs as they were, so another device can take over.
class Kernels {
public:
    virtual ~Kernels() = default;

    /// What a cast would meet.
    [[nodiscard]] virtual ValueCounts count(const CastRules& rules, std::span<const char> source) const = 0;
    /// Casts between two float types as PyTorch does, but with one NaN, and saturates what does not fit.
    [[nodiscard]] virtual ValueCounts cast(const CastRules& rules, std::span<const char> source,
                                           std::span<char> result) const = 0;
    [[nodiscard]] virtual Extent extent(const Values& values) const = 0;
    /// With the error of `cast`, unless that is null.
    [[nodiscard]] virtual Spread spread(const Values& values, const Ruler& ruler, const CastRules* cast) const = 0;
    /// Adds weight times value over one or more terms, first to last, in float64 with each step rounded. Each term has
    /// as many values as `result`, which gets one NaN for all.
    virtual void weightedSum(std::span<const Term> terms, std::span<double> result) const = 0;

    // These add in the order that suits the device's BLAS. On one device, the same call gives the same bits.

    /// `result` gets the bytes of the product, in float32.
    virtual void multiply(MatrixView left, MatrixView right, std::span<char> result) const = 0;
    /// For finite factors, whose product has at least `rank` rows and columns.
    [[nodiscard]] virtual Reduction reduce(MatrixView up, MatrixView down, std::size_t rank) const = 0;

    /// The least input that is worth a call: one to a GPU costs more than a small one's arithmetic.
    [[nodiscard]] virtual std::size_t leastCallBytes() const { return 0; }
};

} // namespace tare
