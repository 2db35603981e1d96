#pragma once

#include "base/text.h"
#include "checkpoint/paths.h"

#include <algorithm>
#include <map>
#include <set>

namespace tare {

struct Format;

using Metadata = std::map<std::string, std::string>;

/// A value of GGUF's metadata as it is stored. See formats/gguf/values.h.
struct TypedValue {
    std::uint32_t type = 0;
    std::string bytes;

    bool operator==(const TypedValue&) const = default;
};
/// In the file's order.
using TypedMetadata = std::vector<std::pair<std::string, TypedValue>>;

/// Which attributes of a TorchScript module class are in its state dict.
struct ScriptClass {
    std::set<std::string> parameters;
    /// Archives from before PyTorch listed buffers have none: there, every other tensor is one.
    std::optional<std::set<std::string>> buffers;
};

/// A piece of a file that is one pickle and what goes with it: a zip entry, or a run of any other such file.
struct Record {
    enum class Kind : std::uint8_t {
        Pickle,
        Storage,     ///< in a legacy file, with the count before it
        StorageKeys, ///< a legacy file's list of them
        TarHeader,   ///< the pickle's
        TarPadding,  ///< after the pickle
        Other,
    };
    Kind kind = Kind::Other;
    /// In a zip, the name under the root folder; a legacy storage has the one that it would have there.
    std::string name;
    SourcePtr source;
};

/// An opened file: its values, with tensors as references into it. Immutable once read.
struct Checkpoint {
    std::string name; ///< the path, as the user gave it
    const Format* format = nullptr;
    std::uint64_t fileBytes = 0;

    Tree tree;
    const Node* root = nullptr;
    const Node* constants = nullptr; ///< TorchScript's second pickle
    std::vector<TensorEntry> tensors;
    /// The runs of raw tensor data, in the file's order.
    std::vector<SourcePtr> storages;
    /// The whole file in its order, so that it can be written again with few changes. Empty unless it is one pickle.
    std::vector<Record> records;
    /// The id of the first node that the pickle among the records made.
    std::size_t firstNode = 0;

    std::set<std::string> globals;
    Metadata metadata;
    /// Set if its format gives each entry a type. `metadata` then has them as text.
    TypedMetadata typedMetadata;
    std::map<std::string, ScriptClass> scriptClasses;
    /// Set if it is several networks that lie in these subfolders, such as `unet/`, or "" for the folder itself. The
    /// names
    /// of each start with prefixOfSubfolder().
    std::vector<std::string> subfolders;
    /// Set if it lies in an archive: all the models in that, and the one that was read. If none was chosen, the root
    /// has each under its name.
    std::vector<std::string> members;
    std::string member;
    /// Set if its ranks do not say how many they are: the file that one more would have.
    std::string nextRankFile;

    /// What the user should know about how it was read.
    std::vector<Text> notes;
};

inline std::string prefixOfSubfolder(std::string subfolder)
{
    std::ranges::replace(subfolder, '/', '.');
    return subfolder;
}

} // namespace tare
