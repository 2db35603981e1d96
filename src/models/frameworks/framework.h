#pragma once

#include "base/error.h"
#include "checkpoint/checkpoint.h"
#include "models/metric.h"
#include "models/modelkind.h"

#include <functional>
#include <span>

namespace tare {

/// What a checkpoint says about its place in its run.
struct RunMarks {
    /// Its own, not the best of its run. The one that the run goes by comes first.
    std::vector<Metric> scores;
    /// The base names that it records as the best of its run.
    std::set<std::string> bestNames;
    /// For each list of the best few that its run keeps, the base names in that so far.
    std::map<std::string, std::set<std::string>> rankings;
    /// Its run may keep only the best few, and it does not say how it ranks.
    bool mayBeRanked = false;
    /// If it was saved without ranking: after how many epochs, or steps, its run would save again.
    double epochsToNext = 0;
    double stepsToNext = 0;

    /// Takes a path as a trainer recorded it, or null.
    void addBest(const Node* path);
};

/// The checkpoints of one kind in one folder.
struct RunListing {
    /// In lower case. Empty if they are folders.
    std::string_view extension;
    std::set<std::string> names;

    [[nodiscard]] bool hasFolders(std::string_view start) const
    {
        return extension.empty() && !names.empty() && names.begin()->starts_with(start);
    }
};

/// The dict under a key beside `state_dict`, or null.
using DictBeside = std::function<const Node*(std::string_view key)>;

/// What Tare knows of one training framework. The file NAME.cpp in this folder defines `NAMEFramework`, and the build
/// lists them all. Any function may be left out.
///
/// All but `wrote` are tried on every file, since a salvaged one may have lost its marker. So each has to go by keys
/// that only its framework writes.
struct Framework {
    std::string_view name;
    /// For `inspect` and the window, which name the framework.
    bool (*wrote)(const Node& root) = nullptr;
    /// For `prune`, which names it above a run.
    bool (*ownsRun)(const RunListing& run) = nullptr;
    /// If it has put the EMA into `state_dict`: the key beside that under which the plain weights are. Or else empty.
    std::string_view (*keyOfSwappedWeights)(const DictBeside& dictAt) = nullptr;
    /// The key beside `state_dict` under which such an EMA's counters are.
    std::string_view keyOfEmaCounters;
    /// `fileName` has no folder.
    void (*addMarks)(const Node& root, const std::string& fileName, RunMarks& marks) = nullptr;
    /// The name, in lower case, of a text file that holds the path of a run's latest checkpoint.
    std::string_view latestPointer;
    /// Set if its program needs more than a flat state dict, and so could not load a conversion.
    std::optional<Error> (*refusesStateDict)(const Checkpoint& checkpoint) = nullptr;
    /// Set if the file's layout alone tells what it is.
    std::optional<ModelKind> (*kindOf)(const Checkpoint& checkpoint) = nullptr;
    /// Its several dicts of tensors are the parts of one model.
    bool (*isOneModel)(const Node& root) = nullptr;
    /// What loads its checkpoints, if that takes no safetensors file.
    std::string_view loader;
};

/// In the order of their files' names.
std::span<const Framework* const> allFrameworks();

/// Empty if unknown.
std::string_view frameworkThatWrote(const Node& root);
std::string_view frameworkThatOwns(const RunListing& run);
RunMarks marksOf(const Checkpoint& checkpoint);
std::optional<Error> uselessAsStateDict(const Checkpoint& checkpoint);
std::optional<ModelKind> kindByFramework(const Checkpoint& checkpoint);
bool isOneModel(const Node& root);
/// The remedy where a program loads nothing but the original.
Text useAsItIs();

} // namespace tare
