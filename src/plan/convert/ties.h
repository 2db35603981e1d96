#pragma once

#include "choice/choose.h"
#include "plan/recipe.h"

namespace tare {

/// Tied weights are one tensor under several names. A format that cannot share storage holds either copies, or one of
/// them and an entry in its metadata from each other name to that one, as huggingface_hub writes it.
///
/// Drops the names that are not to be written, and returns the entries for them.
Metadata dropTies(Chosen& chosen, const Recipe& recipe);

} // namespace tare
