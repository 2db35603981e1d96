#pragma once

#include "inputs/metrics.h"
#include "inputs/runs/runs.h"

namespace tare {

/// What a checkpoint says about its run, and about its own place in that. Plain values only.
struct RunTraits {
    /// A digest of the names and shapes of each form in which it holds its network. Empty if it has none.
    std::set<std::string> architectures;
    /// What is the same throughout one run: a fold, a seed, the settings, the losses so far.
    std::map<std::string, std::string> constants;
    std::optional<double> epoch;
    std::optional<double> step;
    std::optional<double> optimizerStep;

    /// What it has beside the plain weights that training needs to go on.
    std::set<std::string> parts;
    std::vector<Metric> scores;
    /// The base names that it records as the best of its run.
    std::set<std::string> bestNames;
    /// Its framework keeps only the best few, by default or by a common setting, and it does not say how it ranks.
    bool mayBeRanked = false;
    /// An output of a split, which is numbered like a series.
    bool isSubnet = false;
    /// A folder that has lost its model, as a kill in mid-removal leaves it.
    bool isRemnant = false;

    /// For each of Lightning's ModelCheckpoints, the names of its best few so far.
    std::map<std::string, std::set<std::string>> rankings;
    /// If one saved it without ranking: after how many epochs, or steps, its run would save again.
    double epochsToNext = 0;
    double stepsToNext = 0;
};

/// Opens indexes only. Throws if it cannot.
RunTraits traitsOf(const RunFile& file);

/// What tells that the two are of different runs, if anything does.
std::optional<Text> differenceInRun(const RunTraits& a, const RunTraits& b);
/// Why `older` cannot be taken for an earlier state of the run of `later`. Both have a series and traits.
std::optional<Text> doubtAboutDescent(const RunFile& older, const RunFile& later);

} // namespace tare
