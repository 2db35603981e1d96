#pragma once

#include "choice/choose.h"
#include "plan/plan.h"
#include "plan/recipe.h"

namespace tare {

/// The input's files. If a LoRA comes with a tokenizer, they have that one, since it has the words and the chat
/// template that the LoRA was trained with.
Companions withAdaptersTokenizer(const Inputs& inputs, const Recipe& recipe, Chosen& chosen);

} // namespace tare
