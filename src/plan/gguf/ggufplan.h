#pragma once

#include "choice/choose.h"
#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// For an input in blocks: gives the items their values, where a precision asks for that, and for another format the
/// shapes that they had before.
void decodeItems(Chosen& chosen, const Checkpoint& checkpoint, const Recipe& recipe);

/// What a conversion to GGUF has beside its items.
struct GgufHeader {
    TypedMetadata metadata;
    std::vector<PrecisionForecast> forecasts;
};

/// Gives the items the names, the types and the arrangement that they have in GGUF.
GgufHeader planGguf(Chosen& chosen, const Inputs& inputs, const Recipe& recipe, Facts& facts);

} // namespace tare
