#include "compute/narrow.h"

#include "compute/vectorized.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#ifdef __x86_64__
#include <immintrin.h>
#endif
#ifdef _WIN32
#include <windows.h>
#endif

namespace tare {
namespace {

TARE_VECTORIZED void toBFloat16(const char* source, std::size_t count, char* result)
{
    for (std::size_t at = 0; at < count; ++at) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, source + (4 * at), 4);
        // To the nearest, and ties to even.
        const auto rounded = static_cast<std::uint16_t>((bits + 0x7FFFU + ((bits >> 16U) & 1U)) >> 16U);
        std::memcpy(result + (2 * at), &rounded, 2);
    }
}

/// `mostCode` is what larger values and infinity become.
template<unsigned FractionBits>
[[gnu::always_inline]] inline std::uint8_t float8Of(std::uint32_t bits, std::uint32_t mostCode)
{
    constexpr unsigned dropped = 23 - FractionBits;
    constexpr std::uint32_t bias = (1U << (6 - FractionBits)) - 1;
    constexpr std::uint32_t smallestNormal = (128 - bias) << 23U;
    // In a float of this size, the last bit is worth fp8's smallest step. So adding to it rounds a subnormal.
    constexpr std::uint32_t anchor = smallestNormal + (dropped << 23U);
    const std::uint32_t size = bits & 0x7FFFFFFFU;
    const std::uint32_t steps =
        std::bit_cast<std::uint32_t>(std::bit_cast<float>(size) + std::bit_cast<float>(anchor)) - anchor;
    const std::uint32_t rebiased = size - ((127 - bias) << 23U);
    const std::uint32_t rounded = (rebiased + (1U << (dropped - 1)) - 1 + ((rebiased >> dropped) & 1U)) >> dropped;
    return static_cast<std::uint8_t>((size < smallestNormal ? steps : std::min(rounded, mostCode)) |
                                     ((bits >> 24U) & 0x80U));
}

TARE_VECTORIZED void toFloat8(const char* source, std::size_t count, bool isE4m3, char* result)
{
    for (std::size_t at = 0; at < count; ++at) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, source + (4 * at), 4);
        result[at] = static_cast<char>(isE4m3 ? float8Of<3>(bits, 0x7E) : float8Of<2>(bits, 0x7C));
    }
}

#ifdef __x86_64__

/// Every processor with AVX2 has it, and older compilers cannot ask for it directly.
bool hasF16c()
{
#ifdef _WIN32 // clang-cl does not link what the builtin needs
    return IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE);
#else
    return __builtin_cpu_supports("avx2");
#endif
}

[[gnu::target("avx,f16c")]] void toFloat16(const char* source, std::size_t count, char* result)
{
    constexpr std::size_t lanes = 8;
    std::size_t at = 0;
    for (; at + lanes <= count; at += lanes) {
        const __m256 values = _mm256_loadu_ps(reinterpret_cast<const float*>(source + (4 * at)));
        const __m128i halves = _mm256_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT);
        std::memcpy(result + (2 * at), &halves, 2 * lanes);
    }
    if (at == count)
        return;
    __m256 rest = _mm256_setzero_ps();
    std::memcpy(&rest, source + (4 * at), 4 * (count - at));
    const __m128i halves = _mm256_cvtps_ph(rest, _MM_FROUND_TO_NEAREST_INT);
    std::memcpy(result + (2 * at), &halves, 2 * (count - at));
}

#endif

} // namespace

bool castWithoutTorch(const Values& source, DType to, std::span<char> result)
{
    if (to == DType::Float32 && widthOf(source.dtype) == 2) {
        std::vector<float> floats(source.size());
        widen(source, floats.data());
        std::memcpy(result.data(), floats.data(), result.size());
        return true;
    }
    if (source.dtype != DType::Float32)
        return false;
#ifdef __x86_64__
    if (to == DType::Float16 && hasF16c()) {
        toFloat16(source.bytes.data(), source.size(), result.data());
        return true;
    }
#endif
    if (to == DType::Float8E4M3 || to == DType::Float8E5M2) {
        toFloat8(source.bytes.data(), source.size(), to == DType::Float8E4M3, result.data());
        return true;
    }
    if (to == DType::BFloat16)
        toBFloat16(source.bytes.data(), source.size(), result.data());
    return to == DType::BFloat16;
}

} // namespace tare
