#pragma once

#include "checkpoint/paths.h"
#include "checkpoint/text.h"

#include <map>
#include <set>

namespace tare {

enum class Format : std::uint8_t { Zip, Legacy, Tar, TorchScript, Pickle, Safetensors, Sharded, Dcp };

/// The stable name that JSON reports carry.
constexpr std::string_view nameOf(Format format)
{
    constexpr std::array names{"zip", "legacy", "tar", "torchscript", "pickle", "safetensors", "sharded", "dcp"};
    return names[static_cast<std::size_t>(format)];
}

using Metadata = std::map<std::string, std::string>;

/// Which attributes of a TorchScript module class are in its state dict.
struct ScriptClass {
    std::set<std::string> parameters;
    /// Archives from before PyTorch listed buffers have none: there, every other tensor is one.
    std::optional<std::set<std::string>> buffers;
};

/// An opened file: its values, with tensors as references into it. Immutable once read.
struct Checkpoint {
    std::string name; ///< the path, as the user gave it
    Format format = Format::Zip;
    std::uint64_t fileBytes = 0;

    Tree tree;
    const Node* root = nullptr;
    const Node* constants = nullptr; ///< TorchScript's second pickle
    std::vector<TensorEntry> tensors;
    /// The runs of raw tensor data, in the file's order.
    std::vector<SourcePtr> storages;

    std::set<std::string> globals;
    Metadata metadata;
    std::map<std::string, ScriptClass> scriptClasses;
    /// What the user should know about how it was read.
    std::vector<Text> warnings;
};

} // namespace tare
