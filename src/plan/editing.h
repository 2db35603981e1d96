#pragma once

#include "plan/plan.h"

/// What the planners that edit a checkpoint, rather than build a new one, share.
namespace tare {

/// Throws unless the checkpoint is one pickle and its storages.
void requireEditable(const Checkpoint& checkpoint);

/// A ledger in which every tensor is copied but for those under the `dropped` paths, which get `fate`. `purposes` is
/// what purposesOf() gives.
Ledger ledgerOfEdit(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes,
                    const std::vector<std::string>& dropped, Fate fate);

} // namespace tare
