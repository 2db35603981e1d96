#pragma once

#include "operations/operation.h"

namespace tare {

/// The values of a tensor in ggml's blocks, bit for bit as ggml gives them.
struct BlockDecoding {
    static constexpr DType dtype = DType::Float32;

    Tensor blocks;

    [[nodiscard]] const Shape& shape() const { return blocks.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&blocks}; }
    [[nodiscard]] static std::string parameters() { return "decoding"; }
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// The other types in blocks can only be copied.
bool canDecode(DType type);
/// The tensor itself, unless it is in blocks that can be decoded.
Tensor decoded(const Tensor& tensor);
/// `bytes` are whole blocks of such a type.
void decodeBlocks(DType type, std::span<const char> bytes, float* out);

} // namespace tare
