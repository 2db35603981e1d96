#pragma once

#include "checkpoint/checkpoint.h"
#include "platform/folder.h"

namespace tare {

/// The files that programs keep beside a model, under its name: a config, a description, previews.

/// Whether the name's ending is that of a picture, a text or the like, and never of a model.
bool isNamedLikeNoModel(const std::string& fileName);

/// The sidecars among one folder's entries.
class Sidecars {
public:
    Sidecars() = default;
    explicit Sidecars(const std::vector<FolderEntry>& entries);

    [[nodiscard]] std::vector<Path> of(const Path& model) const;

private:
    /// By the stem or the whole name of the model, in lower case.
    std::multimap<std::string, Path> m_files;
};

/// What they tell. It comes from files, so it is only ever text.
struct ModelNotes {
    Path preview;
    std::string base;
    std::vector<std::string> triggers;
    /// Of a LoRA's training pictures, the commonest first.
    std::vector<std::pair<std::string, std::int64_t>> tags;
};

/// What cannot be read is left out.
ModelNotes notesOn(const std::vector<Path>& sidecars, const Metadata& metadata);

} // namespace tare
