#pragma once

#include "checkpoint/dtype.h"

#include <cstring>
#include <span>

namespace tare {

/// Whether each element is one real number that needs no scale: a float, an integer or a bool.
constexpr bool isReal(DType dtype)
{
    const Category category = info(dtype).category;
    return category == Category::Float || category == Category::Integer || category == Category::Bool;
}

/// A run of little-endian elements in memory, at any alignment.
struct Values {
    DType dtype = DType::Float32;
    std::span<const char> bytes;

    [[nodiscard]] std::size_t size() const { return bytes.size() / widthOf(dtype); }
    [[nodiscard]] Values part(std::size_t first, std::size_t count) const
    {
        return {dtype, bytes.subspan(first * widthOf(dtype), count * widthOf(dtype))};
    }
};

template<class Number> Number numberAt(const char* bytes, std::size_t index)
{
    Number number{};
    std::memcpy(&number, bytes + (index * sizeof(Number)), sizeof(Number));
    return number;
}

/// Gives real values as doubles, which is exact but for integers past 2^53. `out` has room for them.
void widen(const Values& values, double* out);

/// The same as floats, which is exact for the float types up to float32.
void widen(const Values& values, float* out);

} // namespace tare
