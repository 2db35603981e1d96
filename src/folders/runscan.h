#pragma once

#include "folders/runs.h"

namespace tare {

/// What symbolic links and pointer files lead to.
class LinkTargets {
public:
    /// Notes the links and pointers in one folder.
    void addFolder(const Path& folder);
    [[nodiscard]] bool contains(const RunFile& file) const;

private:
    std::set<FileId> m_files;
};

/// Lists the checkpoints under `root` by folder and kind, with what their names say. Links to folders are not entered.
std::vector<Run> scanRuns(const Path& root, bool all, LinkTargets& targets, const JobControl& control);

/// A file, or the files in a folder, as they are now.
std::vector<RunFile::Content> contentsOf(const Path& path);

} // namespace tare
