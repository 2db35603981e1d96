#pragma once

#include "operations/operation.h"

/// The arithmetic of scaled fp8.
namespace tare {

/// Each value times the scale of its block, in float32.
struct BlockScaling {
    static constexpr DType dtype = DType::Float32;

    Tensor values;
    /// One for each block, in row-major order.
    Tensor scales;
    /// The values are taken as matrices of this size, one after another, and each is cut into blocks.
    std::uint64_t rows = 1;
    std::uint64_t columns = 1;
    std::uint64_t blockRows = 1;
    std::uint64_t blockColumns = 1;

    [[nodiscard]] const Shape& shape() const { return values.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&values, &scales}; }
    [[nodiscard]] std::string parameters() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// Each value divided by one scale, in float32. What is finite is held within the range of `target`.
struct Division {
    static constexpr DType dtype = DType::Float32;

    Tensor values;
    float scale = 1;
    DType target = DType::Float8E4M3;

    [[nodiscard]] const Shape& shape() const { return values.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&values}; }
    [[nodiscard]] std::string parameters() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

float largestOf(DType dtype);

} // namespace tare
