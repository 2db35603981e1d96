#pragma once

#include "operations/operation.h"

namespace tare {

/// The products of two matrices that adapters are made of. Each is in float32.

struct TwoMatrices {
    static constexpr DType dtype = DType::Float32;

    Tensor left;
    Tensor right;

    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&left, &right}; }
};

/// A BLAS adds in an order that depends on the sizes of a call. So the calls are always the same: one for each tile of
/// rows, whatever part of it is asked for.
struct MatrixProduct : TwoMatrices {
    [[nodiscard]] Shape shape() const { return {left.shape[0], right.shape[1]}; }
    [[nodiscard]] static std::string parameters() { return "product"; }
    [[nodiscard]] std::uint64_t tile() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// Value by value.
struct HadamardProduct : TwoMatrices {
    [[nodiscard]] const Shape& shape() const { return left.shape; }
    [[nodiscard]] static std::string parameters() { return "hadamard"; }
    [[nodiscard]] std::uint64_t tile() const { return tileOf(left); }
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// Each value of `left` becomes a block: that value times `right`.
struct KroneckerProduct : TwoMatrices {
    [[nodiscard]] Shape shape() const { return {left.shape[0] * right.shape[0], left.shape[1] * right.shape[1]}; }
    [[nodiscard]] static std::string parameters() { return "kronecker"; }
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

} // namespace tare
