#pragma once

#include "choice/items.h"
#include "choice/selection.h"
#include "models/danger.h"
#include "plan/ledger.h"

namespace tare {

/// A row without a fate yet. `tensor` is null for any other entry.
LedgerRow rowFor(SharedString path, const Tensor* tensor);

/// Says what becomes of every tensor of the checkpoint, and of the other entries beside and among the weights.
/// `purposes` is what purposesOf() gives.
Ledger makeLedger(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes, const Selection& selection,
                  const std::vector<Item>& items, bool withKeySources);

} // namespace tare
