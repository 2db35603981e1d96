#pragma once

#include "checkpoint/tensor.h"

namespace tare {

/// A block of a larger tensor, and where in it the block starts.
struct Chunk {
    Shape start;
    Tensor tensor;
};

/// One tensor that reads from its chunks. Throws, naming the tensor, unless they tile it exactly.
Tensor joinChunks(const std::string& name, DType dtype, const Shape& shape, std::vector<Chunk> chunks);

/// Drops the empty chunks, and all but one of those that several ranks hold. Returns false if the rest leave a hole.
bool keepDistinctChunks(std::vector<Chunk>& chunks, const Shape& shape);

} // namespace tare
