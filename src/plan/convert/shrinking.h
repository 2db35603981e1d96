#pragma once

#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// Gives the plan a reason to be skipped if the recipe is only for inputs that shrink, and this one would not.
void skipUnlessSmaller(Plan& plan, const Checkpoint& input, const Recipe& recipe);

/// `stem` with the output's main precision in place of each that the input had and the output lacks.
std::string truthfulStem(const std::string& stem, const Ledger& ledger);

/// Where the recipe leaves narrow tensors as they are, the precision in a name that Tare chose may be untrue.
void nameTruthfully(Plan& plan);

} // namespace tare
