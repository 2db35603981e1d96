#pragma once

#include "formats/input.h"
#include "jobs/control.h"

/// Signs that a file which opens was never written to its end.
namespace tare {

/// A file that a trainer or a downloader keeps beside its work until that is done.
bool isUnfinishedMark(const std::string& fileName);
/// Set if such a mark stands for the file, or for the folder.
std::optional<Error> markedUnfinished(const Path& path);

/// Set if the file ends in zeros where weights should be, as it does when it was given its size before its data.
std::optional<Error> zeroedTail(const InputFile& file, const JobControl& control);

} // namespace tare
