#pragma once

#include "models/component.h"

#include <map>
#include <set>

namespace tare {

enum class EmaChoice : std::uint8_t {
    Prefer,
    Only,
    None,
    Keep,
    InUse,    ///< those that the file's own program loads
    AsStored, ///< the file's state dict, whichever copy that is: `convert-sd -t full`
};
struct Rename {
    std::string pattern;
    std::string replacement;
    bool operator==(const Rename&) const = default;
};

/// Which tensors of a checkpoint are taken, and under which names. It says nothing about an output.
struct Choice {
    EmaChoice ema = EmaChoice::Prefer;
    std::optional<std::string> weights; ///< a path in the checkpoint
    std::vector<std::string> include;
    std::vector<std::string> exclude;
    std::vector<Rename> renames;
    /// It goes before the renames are applied.
    std::string stripPrefix;
    bool cleanAuxBn = false;

    Component extract = Component::None;
    bool keepPrefix = false;
    std::set<Component> remove;
    /// The file that each comes from. In this order, they are the job's further inputs.
    std::map<Component, std::string> replace;

    /// The patterns and parts to remove that were typed for this one file, so that matching nothing is a mistake.
    std::set<std::string> mustMatch;

    /// Of several models or EMA copies, it takes the one under the usual key, where it would otherwise ask.
    bool guessesModel = false;
    /// Keys keep their wrappers, and the EMA its counters.
    bool keepsKeys = false;
    /// How the command at hand asks for the plain weights, for advice.
    std::string flagForPlain = "--ema none";

    bool operator==(const Choice&) const = default;
};

} // namespace tare
