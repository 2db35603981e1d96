#pragma once

#include "formats/folder/foldermodel.h"

namespace tare {

/// An ordinary zip or tar archive, such as a `.nemo` file or a zipped download. Nothing is unpacked.
struct Archive {
    struct Member {
        /// The path of a file or a folder in it; "." is its top.
        std::string name;
        /// The folder that its files lie in, without the names: enter(".") lists them.
        Directory folder;
        FolderModel model;
    };

    /// By names and first bytes. At least one.
    std::vector<Member> members;
};

/// Nothing unless the file is such an archive, and has a checkpoint in it.
std::optional<Archive> archiveIn(const SourcePtr& file, const std::string& name);

/// Reads the only member, or the one that the path `wanted` starts with, and returns it. Otherwise it reads them all,
/// and returns null.
const Archive::Member* readArchive(const Archive& archive, Checkpoint& checkpoint, const std::string& wanted);

} // namespace tare
