#pragma once

#include "plan/repair/repair.h"

namespace tare {

struct KnownRepair {
    Text name;
    RepairRecipe recipe;
};

/// The first repair of the table that fits the file.
std::optional<KnownRepair> knownRepairFor(const Checkpoint& checkpoint);

} // namespace tare
