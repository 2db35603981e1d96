#pragma once

#include "platform/folder.h"

#include <chrono>
#include <map>
#include <mutex>

namespace tare {

/// Symbolic links and pointer files, by the file that each leads to.
using IncomingLinks = std::multimap<FileId, Path>;

void addLinksAmong(const std::vector<FolderEntry>& entries, IncomingLinks& links);

/// Knows the links in and around folders as they are now. It looks again as often as a tenth of the time allows.
/// Thread-safe.
class LinkWatch {
public:
    /// One that leads to `file`: from its folder, from a folder above that, or from anywhere under `tree`, if that is
    /// set.
    std::optional<Path> linkTo(const Path& file, const Path& tree, const Poll& poll);

private:
    struct Look {
        IncomingLinks links;
        std::chrono::steady_clock::time_point staleAt;
    };

    const IncomingLinks& linksIn(const Path& folder, bool isWholeTree, const Poll& poll);

    std::mutex m_mutex;
    std::map<std::pair<Path, bool>, Look> m_looks;
};

} // namespace tare
