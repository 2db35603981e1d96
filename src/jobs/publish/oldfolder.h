#pragma once

#include "formats/input.h"

#include <map>

namespace tare {

/// By path in the folder. The bytes are null for weights.
using NewFiles = std::map<std::string, SourcePtr>;

/// What a new model's files meet in an existing folder.
struct OldFolder {
    /// The old model's files, those that a loader looks for first in front.
    std::vector<Path> going;
    /// The new names that are taken by the same bytes, or by a document of the user's.
    std::set<std::string> staying;
    /// Those documents.
    std::vector<std::string> usersOwn;
    /// Set if a file that may be the user's is in the way. It is among those that go.
    std::optional<Error> refusal;
};

OldFolder findOldFolder(const Path& folder, const NewFiles& files, const Poll& poll);

/// A loader finds a model only once the files of the highest rank are there.
int loadingRankOf(const std::string& name);

} // namespace tare
