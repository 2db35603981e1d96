#pragma once

#include "inputs/runs/runs.h"

namespace tare {

/// Notes what the pointers say, and reads the traits that the rules need. Throws if the latest cannot be opened.
void studyRun(Run& run, const JobControl& control);

/// Gives each file of a series its reason and its tick, and the run its proofs. It opens no file, and can be applied
/// again once more is known: a fault, or a new link.
void applyRules(Run& run, const PruneOptions& options);

} // namespace tare
