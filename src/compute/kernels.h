#pragma once

#include "compute/floats.h"
#include "compute/summary.h"

namespace tare {

struct Term {
    Values values;
    double weight = 1;
};

/// The arithmetic of jobs, on one device. Every device gives the same bits. Thread-safe. A failure throws
/// std::runtime_error and leaves the inputs as they were, so another device can take over.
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

    /// The least input that is worth a call: one to a GPU costs more than a small one's arithmetic.
    [[nodiscard]] virtual std::size_t leastCallBytes() const { return 0; }
};

} // namespace tare
