#pragma once

#include "inputs/metrics.h"
#include "inputs/runs/runs.h"
#include "models/frameworks/framework.h"

namespace tare {

/// What a checkpoint says about its run, and about its own place in that. Plain values only.
struct RunTraits : RunMarks {
    /// A digest of the names and shapes of each form in which it holds its network. Empty if it has none.
    std::set<std::string> architectures;
    /// What is the same throughout one run: a fold, a seed, the settings, the losses so far.
    std::map<std::string, std::string> constants;
    std::optional<double> epoch;
    std::optional<double> step;
    std::optional<double> optimizerStep;

    /// What it has beside the plain weights that training needs to go on.
    std::set<std::string> parts;
    /// An output of a split, which is numbered like a series.
    bool isSubnet = false;
    /// A folder that has lost its model, as a kill in mid-removal leaves it.
    bool isRemnant = false;
};

/// Opens indexes only. Throws if it cannot.
RunTraits traitsOf(const RunFile& file);

/// What tells that the two are of different runs, if anything does.
std::optional<Text> differenceInRun(const RunTraits& a, const RunTraits& b);
/// Why `older` cannot be taken for an earlier state of the run of `later`. Both have a series and traits.
std::optional<Text> doubtAboutDescent(const RunFile& older, const RunFile& later);

} // namespace tare
