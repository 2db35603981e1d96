#pragma once

#include "plan/plan.h"

namespace tare {

/// A module, or one class or function, has a new dotted name.
struct Move {
    std::string from;
    std::string to;

    bool operator==(const Move&) const = default;
};

/// With neither moves nor drops, the known repair that fits the file is made.
struct RepairRecipe {
    std::vector<Move> moves;
    std::vector<std::string> drops; ///< paths

    bool operator==(const RepairRecipe&) const = default;
};

/// Python identifiers joined by dots.
bool isDottedName(std::string_view name);

/// The planner of `repair`.
Plan planRepair(const Checkpoint& checkpoint, RepairRecipe recipe, const Destination& destination);

} // namespace tare
