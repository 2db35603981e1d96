// The only file that is compiled for AVX2. It must share no function with the others that is not inlined.

#ifdef TARE_HAS_AVX2_ENCODER

#include "operations/blocks/encoder.h"

tare::EncodingError tare::encodeWithAvx2(DType type, const float* values, std::size_t count, char* out)
{
    return BlockEncoder<xsimd::avx2>().encode(type, values, count, out);
}

#endif
