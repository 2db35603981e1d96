#pragma once

#include "base/remarks.h"
#include "checkpoint/source.h"

#include <array>
#include <map>
#include <optional>

namespace tare {

/// What becomes of a file in a model's folder.
enum class FileFate : std::uint8_t {
    // It comes along.
    Copied,
    Edited,
    Converted, ///< the weights
    // It does not.
    TrainingState,
    Hidden,
    OtherCopy, ///< of the weights
    RemovedPart,
    OtherModels, ///< it would make a loader expect another kind of model
};

struct FileRow {
    /// Its path in the folder, with slashes. That of a folder ends in one.
    std::string name;
    FileFate fate = FileFate::Copied;
};

/// The files beside a model's weights: its config, its tokenizer and all the rest.
struct Companions {
    struct File {
        FileFate fate = FileFate::Copied;
        /// Set if it comes along.
        SourcePtr bytes;
        /// For a file of settings: what it says, without a byte order mark.
        std::optional<std::string> text;
        /// It has tensors of its own.
        bool isCheckpoint = false;
    };

    /// By FileRow::name.
    std::map<std::string, File> files;
    /// Some were not saved with these weights, so they may not fit them.
    bool areBorrowed = false;
    Remarks remarks;

    [[nodiscard]] bool has(const std::string& name) const { return files.contains(name) && files.at(name).bytes; }
    /// Without a byte order mark. Empty if there is no such file, or it is past limits::configBytes.
    [[nodiscard]] std::string textOf(const std::string& name) const;
};

inline constexpr auto tokenizerFileNames = std::to_array<std::string_view>(
    {"tokenizer.json", "tokenizer_config.json", "tokenizer.model", "spiece.model", "special_tokens_map.json",
     "added_tokens.json", "vocab.json", "vocab.txt", "merges.txt", "chat_template.jinja", "chat_template.json"});

/// None if it is past limits::configBytes.
std::optional<std::string> textOfCompanion(const Source& bytes);

/// JSON, YAML or a model card, in which a trainer may have left paths. Not a vocabulary, whose words may look like any.
bool isSettingsFile(std::string_view name);

/// The stable name that JSON reports carry.
std::string_view nameOf(FileFate fate);
Text describe(FileFate fate);

} // namespace tare
