#pragma once

#include "checkpoint/checkpoint.h"
#include "models/ema.h"
#include "models/purpose.h"

namespace tare {

/// One network in a file, with its EMA copies.
struct Model {
    /// The state dict that a plain loader would take, exactly as it is.
    StateDict stored;
    /// Has no entries if the file holds only the EMA.
    StateDict plain;
    std::vector<EmaCopy> emas;
    /// EMA bookkeeping among the plain weights.
    std::vector<Entry> counters;

    [[nodiscard]] const StateDict& main() const
    {
        return plain.entries.empty() && !emas.empty() ? emas.front().dict : plain;
    }
};

/// What is where in a file.
struct Contents {
    std::vector<Model> models;
    std::set<std::string, std::less<>> optimizerPaths;

    [[nodiscard]] std::vector<WeightsChoice> choices() const;
};

/// Searches under `start`, which is at `startPath`.
Contents findModels(const Checkpoint& checkpoint, const Node& start, const std::string& startPath = {});
/// The model that one state dict holds by itself.
Model modelOf(StateDict dict);

/// The purpose of each of the checkpoint's tensors.
std::vector<Purpose> purposesOf(const Checkpoint& checkpoint, const Contents& contents);

} // namespace tare
