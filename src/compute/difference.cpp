#include "compute/difference.h"

#include "compute/vectorized.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace tare {
namespace {

constexpr std::size_t blockSize = 1024;
constexpr std::size_t lanes = 8;
constexpr double infinity = std::numeric_limits<double>::infinity();
using Block = std::array<double, blockSize>;

/// Zeros fill the rest of the block. They change no result.
void load(const Values& values, Block& block)
{
    widen(values, block.data());
    std::ranges::fill(std::span(block).subspan(values.size()), 0.0);
}

bool areEqual(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}

/// Right if all values are finite. Each lane has sums of its own, so that they fit vector instructions.
TARE_VECTORIZED Difference ofFinite(const Block& a, const Block& b)
{
    std::array<std::array<double, lanes>, 4> sums{};
    Difference result;
    for (std::size_t first = 0; first < blockSize; first += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const double x = a[first + lane];
            const double y = b[first + lane];
            sums[0][lane] += x * x;
            sums[1][lane] += y * y;
            sums[2][lane] += (y - x) * (y - x);
            sums[3][lane] += x * y;
        }
    }
    for (std::size_t lane = 0; lane < lanes; ++lane)
        result += {0, 0, 0, sums[0][lane], sums[1][lane], sums[2][lane], sums[3][lane]};
    // The bits of numbers without a sign are ordered as the numbers are.
    std::int64_t largest = 0;
    for (std::size_t at = 0; at < blockSize; ++at) {
        largest = std::max(largest, std::bit_cast<std::int64_t>(std::abs(b[at] - a[at])));
        result.differing += a[at] != b[at] ? 1U : 0U;
    }
    result.maxAbs = std::bit_cast<double>(largest);
    return result;
}

/// For any values. An element has `parts` of them: two if it is complex.
Difference ofAny(const Block& a, const Block& b, std::size_t parts)
{
    Difference result;
    for (std::size_t first = 0; first < blockSize; first += parts) {
        Difference one;
        bool isFinite = true;
        for (std::size_t at = first; at < first + parts; ++at) {
            const double gap = b[at] - a[at];
            isFinite = isFinite && std::isfinite(a[at]) && std::isfinite(b[at]);
            one = {areEqual(a[at], b[at]) ? one.differing : 1,
                   0,
                   std::hypot(one.maxAbs, gap),
                   one.squaresA + (a[at] * a[at]),
                   one.squaresB + (b[at] * b[at]),
                   one.squaresOfGaps + (gap * gap),
                   one.products + (a[at] * b[at])};
        }
        result += isFinite ? one : Difference{one.differing, one.differing};
    }
    return result;
}

/// A double cannot tell neighbours apart past 2^53.
template<class Integer> void recountExactly(const Values& a, const Values& b, Difference& result)
{
    result.differing = 0;
    result.maxAbs = 0;
    result.squaresOfGaps = 0;
    for (std::size_t at = 0; at < a.bytes.size(); at += sizeof(Integer)) {
        Integer x = 0;
        Integer y = 0;
        std::memcpy(&x, &a.bytes[at], sizeof(x));
        std::memcpy(&y, &b.bytes[at], sizeof(y));
        const auto gap = static_cast<double>(static_cast<std::uint64_t>(std::max(x, y)) -
                                             static_cast<std::uint64_t>(std::min(x, y)));
        result += {x != y ? 1U : 0U, 0, gap, 0, 0, gap * gap, 0};
    }
}

Difference ofBits(const Values& a, const Values& b)
{
    Difference result;
    for (std::size_t at = 0; at < a.size(); ++at)
        result.differing += std::ranges::equal(a.part(at, 1).bytes, b.part(at, 1).bytes) ? 0U : 1U;
    return result;
}

} // namespace

Difference& Difference::operator+=(const Difference& other)
{
    differing += other.differing;
    nonFinite += other.nonFinite;
    maxAbs = std::max(maxAbs, other.maxAbs);
    squaresA += other.squaresA;
    squaresB += other.squaresB;
    squaresOfGaps += other.squaresOfGaps;
    products += other.products;
    return *this;
}

double Difference::relative() const
{
    return squaresOfGaps == 0 ? 0 : std::sqrt(squaresOfGaps) / std::sqrt(squaresA);
}

double Difference::cosine() const
{
    return maxAbs == 0 ? 1 : std::clamp(products / (std::sqrt(squaresA) * std::sqrt(squaresB)), -1.0, 1.0);
}

DType scalarTypeOf(DType dtype)
{
    switch (dtype) {
    case DType::Complex128: return DType::Float64;
    case DType::Complex64: return DType::Float32;
    case DType::Complex32: return DType::Float16;
    default: return dtype;
    }
}

bool canSubtract(DType a, DType b)
{
    return (isReal(a) && isReal(b)) || (isComplex(a) && isComplex(b));
}

Difference differenceOf(const Values& a, const Values& b)
{
    if (!canSubtract(a.dtype, b.dtype))
        return ofBits(a, b);
    const Values scalarsA{scalarTypeOf(a.dtype), a.bytes};
    const Values scalarsB{scalarTypeOf(b.dtype), b.bytes};
    const std::size_t parts = isComplex(a.dtype) ? 2 : 1;
    Difference result;
    Block blockA;
    Block blockB;
    for (std::size_t first = 0; first < scalarsA.size(); first += blockSize) {
        const std::size_t count = std::min(blockSize, scalarsA.size() - first);
        load(scalarsA.part(first, count), blockA);
        load(scalarsB.part(first, count), blockB);
        const Difference quick = ofFinite(blockA, blockB);
        result += parts == 1 && quick.squaresA + quick.squaresB < infinity ? quick : ofAny(blockA, blockB, parts);
    }
    if (a.dtype == b.dtype && a.dtype == DType::Int64)
        recountExactly<std::int64_t>(a, b, result);
    if (a.dtype == b.dtype && a.dtype == DType::UInt64)
        recountExactly<std::uint64_t>(a, b, result);
    return result;
}

} // namespace tare
