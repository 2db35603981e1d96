#include "compute/floats.h"

#include "compute/values.h"
#include "compute/vectorized.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace tare {
namespace {

struct FloatFormat {
    unsigned mantissaBits;
    int bias;
    std::uint64_t largest; ///< the bits of the largest finite value
    std::uint64_t nan;     ///< the one NaN that Tare writes
    bool hasInfinity;
};

constexpr FloatFormat formatOf(DType dtype)
{
    switch (dtype) {
    case DType::Float64: return {52, 1023, 0x7FEFFFFFFFFFFFFF, 0x7FF8000000000000, true};
    case DType::Float16: return {10, 15, 0x7BFF, 0x7E00, true};
    case DType::BFloat16: return {7, 127, 0x7F7F, 0x7FC0, true};
    case DType::Float8E5M2: return {2, 15, 0x7B, 0x7F, true};
    case DType::Float8E4M3: return {3, 7, 0x7E, 0x7F, false};
    case DType::Float8E5M2Fnuz: return {2, 16, 0x7F, 0x80, false};
    case DType::Float8E4M3Fnuz: return {3, 8, 0x7F, 0x80, false};
    default: return {23, 127, 0x7F7FFFFF, 0x7FC00000, true};
    }
}

/// Also extends the format one step past its largest value.
double valueOf(std::uint64_t bits, const FloatFormat& format)
{
    const std::uint64_t one = std::uint64_t{1} << format.mantissaBits;
    const auto exponent = static_cast<int>(bits / one);
    const auto mantissa = static_cast<double>((bits % one) + (exponent == 0 ? 0 : one));
    return std::ldexp(mantissa, std::max(exponent, 1) - format.bias - static_cast<int>(format.mantissaBits));
}

/// The lowest bits whose value passes a test that larger values pass too.
template<class Test> std::uint64_t firstBitsWhere(DType from, DType to, const Test& test)
{
    const FloatFormat format = formatOf(from);
    std::uint64_t low = 1;
    for (std::uint64_t high = format.largest + 1; low < high;) {
        const std::uint64_t middle = low + ((high - low) / 2);
        double value = valueOf(middle, format);
        if (widthOf(to) < 4 && value <= std::numeric_limits<float>::max()) // PyTorch rounds to float32 first
            value = static_cast<float>(value);
        if (test(value))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

CastRules::Bounds boundsOf(DType from, DType to)
{
    const FloatFormat source = formatOf(from);
    const FloatFormat target = formatOf(to);
    CastRules::Bounds bounds{.overflowsFrom = source.largest + 1,
                             .infiniteFrom = source.largest + 1,
                             .nanFrom = source.largest + (source.hasInfinity ? 2 : 1),
                             .infinityFits = target.hasInfinity || !source.hasInfinity,
                             .minusZeroIsNan = source.nan == 0x80};
    if (from == to || to == DType::Float64)
        return bounds;
    // Rounding is to the nearest, and ties go to even bits.
    const double tie = (valueOf(target.largest, target) + valueOf(target.largest + 1, target)) / 2;
    bounds.overflowsFrom =
        firstBitsWhere(from, to, [&](double value) { return target.largest % 2 == 0 ? value > tie : value >= tie; });
    bounds.survivesFrom = firstBitsWhere(from, to, [&](double value) { return value > valueOf(1, target) / 2; });
    return bounds;
}

template<class Bits> constexpr Bits signBit = Bits{1} << ((8 * sizeof(Bits)) - 1);

enum class Verdict : std::uint8_t { Fits, Overflows, Infinite, Nan };

template<class Bits> Verdict verdictOn(Bits bits, const CastRules::Bounds& bounds)
{
    const std::uint64_t size = bits % signBit<Bits>;
    if (size >= bounds.nanFrom || (bounds.minusZeroIsNan && bits == signBit<Bits>))
        return Verdict::Nan;
    if (size >= bounds.infiniteFrom)
        return Verdict::Infinite;
    return size >= bounds.overflowsFrom ? Verdict::Overflows : Verdict::Fits;
}

struct QuickCounts {
    std::uint32_t large = 0;
    std::uint32_t tiny = 0;
};

template<class Bits>
TARE_VECTORIZED QuickCounts countQuickly(const char* bytes, std::size_t count, Bits largeFrom, Bits tinyCount)
{
    std::uint32_t large = 0;
    std::uint32_t tiny = 0;
    for (std::size_t at = 0; at < count; ++at) {
        const auto size = static_cast<Bits>(numberAt<Bits>(bytes, at) % signBit<Bits>);
        large += size >= largeFrom ? 1U : 0U;
        tiny += static_cast<Bits>(size - 1) < tinyCount ? 1U : 0U; // zero wraps around
    }
    return {large, tiny};
}

template<class Bits> ValueCounts countValues(std::span<const char> source, const CastRules::Bounds& bounds)
{
    const std::size_t count = source.size() / sizeof(Bits);
    const QuickCounts quick = countQuickly(source.data(), count, static_cast<Bits>(bounds.overflowsFrom),
                                           static_cast<Bits>(bounds.survivesFrom - 1));
    ValueCounts counts{.zeroed = quick.tiny};
    if (quick.large == 0 && !bounds.minusZeroIsNan)
        return counts;
    for (std::size_t at = 0; at < count; ++at) {
        const Verdict verdict = verdictOn(numberAt<Bits>(source.data(), at), bounds);
        counts.nan += verdict == Verdict::Nan ? 1U : 0U;
        counts.infinite += verdict == Verdict::Infinite ? 1U : 0U;
        counts.overflowing += verdict == Verdict::Overflows ? 1U : 0U;
    }
    counts.overflowing += bounds.infinityFits ? 0 : counts.infinite;
    return counts;
}

/// Calls `work` with a value of the unsigned type that is `width` bytes wide.
template<class Work> auto withBits(std::size_t width, const Work& work)
{
    switch (width) {
    case 1: return work(std::uint8_t{});
    case 2: return work(std::uint16_t{});
    case 4: return work(std::uint32_t{});
    default: return work(std::uint64_t{});
    }
}

} // namespace

double floatOf(DType dtype, std::uint64_t bits)
{
    const FloatFormat format = formatOf(dtype);
    const std::uint64_t sign = std::uint64_t{1} << ((8 * widthOf(dtype)) - 1);
    const std::uint64_t size = bits % sign;
    if (bits == format.nan || size > format.largest + (format.hasInfinity ? 1 : 0))
        return std::numeric_limits<double>::quiet_NaN();
    const double value = size > format.largest ? std::numeric_limits<double>::infinity() : valueOf(size, format);
    return bits >= sign ? -value : value;
}

std::uint64_t nanBitsOf(DType dtype)
{
    return formatOf(dtype).nan;
}

std::uint64_t largestBitsOf(DType dtype)
{
    return formatOf(dtype).largest;
}

ValueCounts& ValueCounts::operator+=(const ValueCounts& other)
{
    nan += other.nan;
    infinite += other.infinite;
    overflowing += other.overflowing;
    zeroed += other.zeroed;
    return *this;
}

CastRules::CastRules(DType from, DType to) : m_from(from), m_to(to), m_bounds(boundsOf(from, to)) {}

bool CastRules::canOverflow() const
{
    return isFloat(m_from) && (m_bounds.overflowsFrom < m_bounds.infiniteFrom || !m_bounds.infinityFits);
}

ValueCounts CastRules::count(std::span<const char> source) const
{
    if (!isFloat(m_from))
        return {};
    return withBits(widthOf(m_from), [&]<class Bits>(Bits /*type*/) { return countValues<Bits>(source, m_bounds); });
}

void CastRules::mend(std::span<const char> source, std::span<char> result) const
{
    const FloatFormat target = formatOf(m_to);
    const std::size_t width = widthOf(m_to);
    withBits(widthOf(m_from), [&]<class Bits>(Bits /*type*/) {
        for (std::size_t at = 0; at < source.size() / sizeof(Bits); ++at) {
            const Bits bits = numberAt<Bits>(source.data(), at);
            const Verdict verdict = verdictOn(bits, m_bounds);
            if (verdict == Verdict::Fits || (verdict == Verdict::Infinite && m_bounds.infinityFits))
                continue;
            const std::uint64_t sign = bits >= signBit<Bits> ? std::uint64_t{1} << ((8 * width) - 1) : 0;
            const std::uint64_t mended = verdict == Verdict::Nan ? target.nan : target.largest | sign;
            std::memcpy(&result[at * width], &mended, width);
        }
    });
}

} // namespace tare
