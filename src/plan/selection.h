#pragma once

#include "plan/models.h"
#include "plan/recipe.h"

namespace tare {

/// The entries to write, and where they came from.
struct Selection {
    StateDict dict;
    Ledger::Taken taken = Ledger::Taken::Plain;
    /// The model that they belong to.
    Model model;
    Remarks remarks;
};

/// Follows the recipe's `weights` and `ema`. Where two readings are equally likely, it throws and lists both.
Selection selectWeights(const Checkpoint& checkpoint, Contents contents, const Recipe& recipe);

} // namespace tare
