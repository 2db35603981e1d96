#pragma once

#include "compute/values.h"

#include <limits>
#include <vector>

/// What statistics are made of. The order of every addition is fixed, so that the bits of a result depend on neither
/// the device nor how a tensor was cut: a block is summed by adding its upper half to its lower until one value is
/// left, and blocks are joined from first to last.
namespace tare {

/// Every piece of a tensor but the last must be whole blocks.
inline constexpr std::size_t blockValues = 1024;
inline constexpr std::size_t histogramBins = 64;

/// What a first pass finds.
struct Extent {
    std::uint64_t zeros = 0;
    std::uint64_t nan = 0;
    std::uint64_t infinite = 0;
    // Of the finite values.
    double min = std::numeric_limits<double>::infinity();
    double max = -std::numeric_limits<double>::infinity();

    Extent& operator+=(const Extent& other);
    bool operator==(const Extent&) const = default;
};

/// How a second pass measures values. It takes them in a unit near the largest, so that no square overflows.
struct Ruler {
    /// `extent` must have a finite value.
    explicit Ruler(const Extent& extent);

    double scale = 1; ///< a power of two
    // The histogram's range, scaled.
    double start = 0;
    double length = 1;
};

/// Sums over finite values, scaled.
struct Moments {
    double count = 0;
    double sum = 0;
    double squares = 0; ///< of the distances from the mean
    // Of what a cast changes.
    double errorSquares = 0;
    double largestError = 0;

    Moments& operator+=(const Moments& other);
    bool operator==(const Moments&) const = default;
};

/// What a second pass finds.
struct Spread {
    std::vector<Moments> blocks;
    std::array<std::uint64_t, histogramBins> histogram{};

    bool operator==(const Spread&) const = default;
};

Extent extentOf(const Values& values);
/// `cast` is the same values in another precision, if its error is wanted.
Spread spreadOf(const Values& values, const Ruler& ruler, const std::optional<Values>& cast);

} // namespace tare
