#include "operations/blocks/encode.h"

#include "operations/blocks/encoder.h"

#include <algorithm>
#include <cmath>

namespace tare {

EncodingError& EncodingError::operator+=(const EncodingError& other)
{
    squares += other.squares;
    errorSquares += other.errorSquares;
    largestError = std::max(largestError, other.largestError);
    fits = fits && other.fits;
    return *this;
}

double EncodingError::relative() const
{
    return errorSquares > 0 ? std::sqrt(errorSquares / squares) : 0;
}

EncodingError encodeWithBaseline(DType type, const float* values, std::size_t count, char* out)
{
    return BlockEncoder<xsimd::default_arch>().encode(type, values, count, out); // SSE2, or NEON
}

EncodingError encodeBlocks(DType type, std::span<const float> values, std::span<char> out)
{
#ifdef TARE_HAS_AVX2_ENCODER
    if (xsimd::available_architectures().avx2 != 0)
        return encodeWithAvx2(type, values.data(), values.size(), out.data());
#endif
    return encodeWithBaseline(type, values.data(), values.size(), out.data());
}

} // namespace tare
