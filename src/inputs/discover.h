#pragma once

#include "base/error.h"
#include "formats/format.h"
#include "platform/file.h"
#include "platform/walk.h"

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
    /// A folder that is one model, or an archive of one.
    bool isModelFolder = false;
    /// It is skipped as plainly something else, such as a text.
    bool isNoCheckpoint = false;
    /// Of a single file that was found in a folder.
    const Format* format = nullptr;
    /// The files of its weights.
    std::vector<FileId> files;
    std::optional<Text> skipReason;
    std::optional<Error> error;
    /// What else lies in a model's folder and is no input of its own, such as the optimizer.
    std::vector<Found> inside;
};

/// What a DeepSpeed run gives, if it is named itself. One that is found further down gives each step.
enum class Steps : std::uint8_t { Latest, Each };

/// Searches folders recursively, in the order of their names. Links to folders inside them are not followed.
std::vector<Found> findInputs(const std::vector<Path>& given, const Poll& poll = {}, Steps steps = Steps::Latest);

/// The same search, for a caller that cannot wait for its end. A file with several names is found under each.
/// `sift` sees each folder first, and may take entries away.
void streamInputs(const Path& given, const Poll& poll, const std::function<void(Listing&)>& sift,
                  const std::function<void(Found)>& use);

/// A path that ends in its folder's name, also if it was given as "." or with a slash at the end.
Path withOwnName(const Path& folder);

} // namespace tare
