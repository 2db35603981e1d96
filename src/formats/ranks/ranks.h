#pragma once

#include "formats/folder/foldermodel.h"

namespace tare {

/// Checkpoints of which each process of a training run, a rank, saved its own share.

/// The first set of ranks' files in the folder itself. Missing ones show only when it is read.
std::optional<StoredWeights> ranksIn(const Directory& folder);

/// Whether they are ZeRO's, and by their names of a kind whose master weights Tare can put together.
bool hasMasterWeights(const StoredWeights& ranks);

/// `checkpoint` has the name of one of the files, and `opener` takes their base names.
void readRanks(const StoredWeights& ranks, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage);

} // namespace tare
