#pragma once

#include "checkpoint/dtype.h"

#include <span>

namespace tare {

/// Puts floats into ggml's blocks. The layouts are ggml's, and so are two ideas: to map a block's peak to the one code
/// that has no opposite, and to fit a scale and a minimum to given codes by least squares.

/// Sums over the values that were encoded.
struct EncodingError {
    double squares = 0;
    double errorSquares = 0;
    float largestError = 0;
    /// False after NaN, an infinity, or a value whose scale is too large for fp16. The bytes are then of no use.
    bool fits = true;

    EncodingError& operator+=(const EncodingError& other);
    bool operator==(const EncodingError&) const = default;
    /// The L2 norm of the error over that of the values.
    [[nodiscard]] double relative() const;
};

/// `values` are whole blocks of q4_0, q4_1, q5_0, q5_1, q8_0, q4_k, q5_k or q6_k. Every processor gives the same bytes.
EncodingError encodeBlocks(DType type, std::span<const float> values, std::span<char> out);

// The same code, for each set of instructions.
EncodingError encodeWithBaseline(DType type, const float* values, std::size_t count, char* out);
EncodingError encodeWithAvx2(DType type, const float* values, std::size_t count, char* out);

} // namespace tare
