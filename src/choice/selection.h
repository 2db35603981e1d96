#pragma once

#include "base/remarks.h"
#include "choice/choice.h"
#include "choice/taken.h"
#include "models/models.h"

namespace tare {

/// The entries to write, and where they came from.
struct Selection {
    StateDict dict;
    Taken taken = Taken::Plain;
    /// The model that they belong to.
    Model model;
    Remarks remarks;
};

/// Follows the choice's `weights` and `ema`. Where two readings are equally likely, it throws and lists both.
Selection selectWeights(const Checkpoint& checkpoint, Contents contents, const Choice& choice);

} // namespace tare
