#pragma once

#include "inputs/runs/runlinks.h"

namespace tare {

/// Lists the checkpoints under `root` by folder and kind, with what their names and the tree's links say. Links to
/// folders are not entered.
std::vector<Run> scanRuns(const Path& root, bool all, const JobControl& control);
/// The same walk, for the links alone.
Links scanLinks(const Path& root, const JobControl& control);

/// A file or a folder as it is now.
RunFile runFileAt(const FolderEntry& entry);

/// Nobody keeps models or links in these, and most cannot be read.
bool isSystemFolder(const std::string& name);

} // namespace tare
