#pragma once

#include "folders/runs.h"

namespace tare {

/// Reads the checkpoints that stay and, if they are sound, removes or slims the ticked files. It never throws: what
/// happened is in `run`, where a file is still ticked only if its turn came and went well. A dry run does the reading
/// alone.
void pruneRun(Run& run, const PruneOptions& options, bool isDryRun, JobControl& control);

Job slimmingJob(const RunFile& file, const PruneOptions& options);

} // namespace tare
