#pragma once

#include "inputs/runs/runlinks.h"

#include <chrono>

namespace tare {

/// Plans the whole tree, and changes nothing. It opens indexes only; pruneRun() reads the data.
std::vector<Run> planPruning(const Path& root, const PruneOptions& options, JobControl& control);

/// The links in a tree as they are after the user has agreed. The runs of one plan share it, one at a time.
class FreshLinks {
public:
    explicit FreshLinks(Path root) : m_root(std::move(root)) {}
    void applyTo(Run& run, const JobControl& control);

private:
    Path m_root;
    Links m_links;
    std::chrono::steady_clock::time_point m_staleAt;
};

/// Checks the checkpoints that stand in for the ticked files and, if they are sound, flushes them and removes or slims
/// those. It never throws: what happened is in `run`, where a file is still ticked only if its turn came and went well.
/// A dry run does the checking alone.
void pruneRun(Run& run, const PruneOptions& options, bool isDryRun, FreshLinks& links, JobControl& control);

/// What that did, as any job tells it.
Report reportOn(const Run& run, const PruneOptions& options);

} // namespace tare
