#pragma once

#include "plan/facts.h"
#include "plan/folder/companions.h"
#include "plan/gguf/ggufmodel.h"
#include "plan/recipe.h"

namespace tare {

/// Gives the items llama.cpp's names. `files` have the config and the tokenizer. Throws unless they and the tensors are
/// those of one whole model, of a known family.
GgufModel asLanguageModel(Chosen& chosen, const Companions& files, const Recipe& recipe, Facts& facts);

} // namespace tare
