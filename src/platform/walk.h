#pragma once

#include "platform/folder.h"

namespace tare {

struct Listing {
    Path folder;
    /// Its path below the root; empty for the root.
    Path below;
    /// Sorted by name. None if the folder cannot be read.
    std::vector<FolderEntry> entries;
    std::optional<Error> error;
};

/// What a walk tells its caller. Which names to pass over is for the caller to say, since they differ in that.
struct Visitor {
    /// Called as a folder is entered. It may take entries away.
    std::function<void(Listing&)> folder;
    /// Called with each entry that is left. For a folder, it returns whether to enter that.
    std::function<bool(const FolderEntry&, const Listing&)> entry;
};

/// The one walk of a folder tree: depth first, by name, and never through a link below the root. It holds only the
/// listings of the folders that it is in.
void walk(const Path& root, const Poll& poll, const Visitor& visitor);

/// Removes a file, or a folder with all in it, as far as it can. Only for what Tare has made itself.
void tryToRemoveTree(const Path& root);

} // namespace tare
