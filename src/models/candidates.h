#pragma once

#include "models/statedict.h"

#include <functional>

namespace tare {

/// An EMA that torch_ema or diffusers saved as a list without names.
struct ShadowList {
    std::string path;
    const Node* list = nullptr;
};

/// The groups of tensors in a file that may be a model, found by content.
struct Candidates {
    std::vector<StateDict> plain;
    std::vector<StateDict> ema;
    std::vector<ShadowList> shadows;
    /// Where optimizer state is.
    std::set<std::string, std::less<>> optimizerPaths;
};

Candidates findCandidates(const Checkpoint& checkpoint, const Node& start, const std::string& startPath);

} // namespace tare
