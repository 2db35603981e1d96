#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

struct Entry {
    SharedString key;  ///< as stored
    SharedString name; ///< without the wrappers that training puts around a model
    SharedString path;
    const Node* node = nullptr;

    [[nodiscard]] const Tensor* tensor() const { return node->tensor.get(); }
};

/// Named values that belong together.
struct StateDict {
    std::string path;
    std::vector<Entry> entries;
    /// PyTorch's `_metadata`: a dict from module names to their versions.
    const Node* versions = nullptr;

    [[nodiscard]] std::size_t tensorCount() const;
    [[nodiscard]] std::uint64_t bytes() const;
};

/// Whether the node is a whole module or a TensorDict, which names its tensors by itself.
bool isWholeModel(const Checkpoint& checkpoint, const Node& node);
/// What `state_dict()` gives for a whole model, and the direct entries of anything else.
StateDict stateDictAt(const Checkpoint& checkpoint, const Node& node, const std::string& path);
/// Every tensor under the node but for training state, named by its path with dots.
StateDict flattenedAt(const Checkpoint& checkpoint, const Node& node, const std::string& path);

/// Sets each entry's name from its key. `module.` goes only if all tensors have it, since it may be a real child.
void unwrapNames(std::vector<Entry>& entries);
/// Without the parts that torch.compile, FSDP and activation checkpointing add.
std::string withoutInnerWrappers(std::string_view name);

/// A tensor in a form that only its own class can read, such as a DTensor or a nested tensor.
bool isOpaqueTensor(const Node& node);

} // namespace tare
