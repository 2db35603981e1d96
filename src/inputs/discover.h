#pragma once

#include "base/error.h"
#include "platform/file.h"

#include <vector>

namespace tare {

/// Something that may be converted: a file, or a model made of several.
struct Found {
    Path path;
    /// Its output is called `stem`, and goes into `folder`, or into `subfolder` of an output folder.
    std::string stem;
    Path folder;
    Path subfolder;
    /// The user named it, rather than a folder around it.
    bool isNamed = false;
    /// It is skipped since another input is the same file.
    bool isSecondName = false;
    /// Its error is that files are missing, or are marked as unfinished.
    bool isIncomplete = false;
    /// Every file that it consists of.
    std::vector<FileId> files;
    std::optional<Text> skipReason;
    std::optional<Error> error;
};

/// Searches folders recursively, in the order of their names. Links to folders inside them are not followed.
std::vector<Found> findInputs(const std::vector<Path>& given, const Poll& poll = {});

/// Whether the folder itself is a sharded model or a distributed checkpoint.
bool isModelFolder(const Path& path);

} // namespace tare
