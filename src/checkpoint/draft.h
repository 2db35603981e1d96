#pragma once

#include "checkpoint/checkpoint.h"
#include "checkpoint/edit.h"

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

    /// Set instead of `root` if the file is the input, edited. The input's tensors that have a placement are replaced.
    std::optional<Edit> edit;
    // Once an edit has been carried out, the file is nothing but blocks: its pickle is one too.
    std::vector<std::string> blockNames;
    std::vector<std::size_t> blockOrder;
    /// They follow each other, rather than being the entries of a zip.
    bool isPlainRun = false;
};

} // namespace tare
