#pragma once

#include "folders/runs.h"

/// How each framework marks the latest and the best checkpoint of a run.
namespace tare {

inline constexpr const char* trainerState = "trainer_state.json";

/// mmengine's `last_checkpoint`, which holds a path.
bool isTextPointer(const RunFile& file);

struct Pointed {
    std::string name;
    /// Nothing if it is not there.
    std::optional<FileId> id;
    /// It is there, but in another folder than the pointer.
    bool isElsewhere = false;
};
/// The end of a chain of links, or what a text pointer names. Any other file points at itself.
Pointed pointedAt(const RunFile& pointer);

/// False for a folder that the Hugging Face Trainer has not finished.
bool isComplete(const RunFile& file);

/// The base names that a checkpoint records as the best of its run. Throws if it cannot be opened.
std::set<std::string> bestNamesIn(const RunFile& file);

/// What the Hugging Face Trainer measured at the step at which it saved `folder`, by names such as `eval_loss`.
std::map<std::string, double> trainerMetrics(const Path& folder);

/// Whether the two are outputs of a split, which are numbered like a series.
bool areSubnets(const RunFile& a, const RunFile& b);

} // namespace tare
