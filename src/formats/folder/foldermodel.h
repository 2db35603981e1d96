#pragma once

#include "formats/folder/directory.h"

#include <optional>

namespace tare {

/// The files of one network, by their paths in the model's folder.
struct StoredWeights {
    /// One file, an index without its shards, or the files of all ranks.
    std::vector<std::string> files;
    /// Set if they are ranks.
    const Format* ranks = nullptr;
    /// For a part of a pipeline: its subfolder, with a slash.
    std::string subfolder;
};

/// The model that a folder holds, as far as names tell.
struct FolderModel {
    std::vector<StoredWeights> parts;
    /// A config or a trainer's files show that the whole folder is about this model.
    bool isMarked = false;
    /// The subfolder that DeepSpeed's `latest` names.
    std::string step;
    /// What the Trainer saved beside ZeRO's ranks.
    std::optional<StoredWeights> gathered;
    /// An index that a loader would not take, since one file has the same name.
    std::string passedOver;

    /// Otherwise it is one file that merely lies there.
    [[nodiscard]] bool ownsFolder() const;
};

/// The one that a loader would take. It opens only what names other files, and never throws.
std::optional<FolderModel> modelIn(const Directory& folder);

/// `checkpoint` has the folder's name. The folder's files are opened with `opener`.
void readFolderModel(const FolderModel& model, Checkpoint& checkpoint, const Opener& opener,
                     Salvage* salvage = nullptr);

} // namespace tare
