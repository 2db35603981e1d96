#include "compute/narrow.h"

#include "compute/vectorized.h"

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
    if (to == DType::BFloat16)
        toBFloat16(source.bytes.data(), source.size(), result.data());
    return to == DType::BFloat16;
}

} // namespace tare
