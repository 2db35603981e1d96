#pragma once

#include "checkpoint/checkpoint.h"

#include <unordered_map>

namespace tare {

enum class Container : std::uint8_t { Safetensors, Torch };

/// A file to be written, complete but for the bytes of its tensors, which come in blocks.
struct Draft {
    struct Block {
        DType dtype = DType::Float32;
        std::uint64_t elements = 0;

        [[nodiscard]] std::uint64_t bytes() const { return elements * widthOf(dtype); }
    };

    /// Where a tensor lies in the new file. Its shape is that of its node, its dtype that of the block.
    struct Placement {
        std::size_t block = 0;
        std::uint64_t offset = 0;
        Shape strides;
    };

    Container container = Container::Safetensors;
    /// Holds the new nodes. They may refer to nodes of the input, which must outlive the draft.
    std::shared_ptr<Tree> tree = std::make_shared<Tree>();
    /// For safetensors, a dict of tensors that each fill a block.
    const Node* root = nullptr;
    Metadata metadata;
    std::vector<Block> blocks;
    std::unordered_map<const Node*, Placement> placements;
};

} // namespace tare
