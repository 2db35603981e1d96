#include "compute/values.h"

#include "compute/floats.h"
#include "compute/vectorized.h"

#include <bit>
#include <stdexcept>
#include <vector>

namespace tare {
namespace {

template<class Number, class Wide> TARE_VECTORIZED void widenAs(std::span<const char> bytes, Wide* out)
{
    for (std::size_t at = 0; at < bytes.size() / sizeof(Number); ++at)
        out[at] = static_cast<Wide>(numberAt<Number>(bytes.data(), at));
}

/// For the types that C++ lacks, which are narrow enough to list every value.
template<DType type, class Bits, class Wide> void widenByTable(std::span<const char> bytes, Wide* out)
{
    static const std::vector<float> table = [] {
        std::vector<float> all(std::size_t{1} << (8 * sizeof(Bits)));
        for (std::size_t bits = 0; bits < all.size(); ++bits)
            all[bits] = type == DType::Bool ? static_cast<float>(bits != 0) : static_cast<float>(floatOf(type, bits));
        return all;
    }();
    for (std::size_t at = 0; at < bytes.size() / sizeof(Bits); ++at)
        out[at] = table[numberAt<Bits>(bytes.data(), at)];
}

template<class Wide> TARE_VECTORIZED void widenBFloat16(std::span<const char> bytes, Wide* out)
{
    for (std::size_t at = 0; at < bytes.size() / 2; ++at)
        out[at] = std::bit_cast<float>(std::uint32_t{numberAt<std::uint16_t>(bytes.data(), at)} << 16U);
}

template<class Wide> auto widenerFor(DType dtype) -> void (*)(std::span<const char>, Wide*)
{
    switch (dtype) {
    case DType::Float64: return widenAs<double>;
    case DType::Float32: return widenAs<float>;
    case DType::Int64: return widenAs<std::int64_t>;
    case DType::Int32: return widenAs<std::int32_t>;
    case DType::Int16: return widenAs<std::int16_t>;
    case DType::Int8: return widenAs<std::int8_t>;
    case DType::UInt64: return widenAs<std::uint64_t>;
    case DType::UInt32: return widenAs<std::uint32_t>;
    case DType::UInt16: return widenAs<std::uint16_t>;
    case DType::UInt8: return widenAs<std::uint8_t>;
    case DType::Float16: return widenByTable<DType::Float16, std::uint16_t>;
    case DType::BFloat16: return widenBFloat16;
    case DType::Float8E4M3: return widenByTable<DType::Float8E4M3, std::uint8_t>;
    case DType::Float8E5M2: return widenByTable<DType::Float8E5M2, std::uint8_t>;
    case DType::Float8E4M3Fnuz: return widenByTable<DType::Float8E4M3Fnuz, std::uint8_t>;
    case DType::Float8E5M2Fnuz: return widenByTable<DType::Float8E5M2Fnuz, std::uint8_t>;
    case DType::Bool: return widenByTable<DType::Bool, std::uint8_t>;
    default: throw std::invalid_argument("not a real type");
    }
}

} // namespace

void widen(const Values& values, double* out)
{
    widenerFor<double>(values.dtype)(values.bytes, out);
}

void widen(const Values& values, float* out)
{
    widenerFor<float>(values.dtype)(values.bytes, out);
}

} // namespace tare
