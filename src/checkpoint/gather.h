#pragma once

#include "checkpoint/tensor.h"

#include <functional>

namespace tare {

/// A block of a tensor: where it starts and how far it reaches in each dimension.
struct Box {
    Shape start;
    Shape size;
};

/// Cuts `count` row-major elements from `first` on into a few boxes. `visit` also gets the number of elements
/// that came before each.
void forEachBox(const Shape& shape, std::uint64_t first, std::uint64_t count,
                const std::function<void(const Box&, std::uint64_t)>& visit);

/// Copies `box` of `tensor` to `out`, which is laid out with `outStrides`. Its own memory is bounded.
void readBox(const Tensor& tensor, const Box& box, char* out, const Shape& outStrides, const ReadContext& context);

/// Fills `out` with the tensor's values in row-major order, from element `first` on.
void readElements(const Tensor& tensor, std::uint64_t first, std::span<char> out, const ReadContext& context = {});

/// How many bytes to ask of readElements() at a time: few enough to stay in the cache, unless the tensor's rows
/// are scattered over its storage, where larger requests mean fewer and longer reads.
std::size_t chunkBytesFor(const Tensor& tensor);

} // namespace tare
