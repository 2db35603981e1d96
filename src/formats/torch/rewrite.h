#pragma once

#include "checkpoint/draft.h"

namespace tare {

/// Carries out a draft's edit of `original`. It adds a segment for each record that the new file keeps or changes, and
/// returns their contents in that order. Storages that nothing refers to any more are left out.
std::vector<Record> completeEdit(Draft& draft, const Checkpoint& original);

} // namespace tare
