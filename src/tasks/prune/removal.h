#pragma once

#include "inputs/runs/runs.h"

/// Takes away the very files that a plan saw, and no others. Each throws if it cannot.
namespace tare {

/// Whether it is still as the plan saw it.
bool isUnchanged(const RunFile& file);

void removeForGood(const RunFile& file);
void moveToTrash(RunFile& file);

/// Throws unless the trash keeps the ticked files, as well as `bytesBefore` of other runs. Returns their sum.
std::uint64_t requireTrashHolds(const Run& run, std::optional<std::uint64_t> room, std::uint64_t bytesBefore = 0);

} // namespace tare
