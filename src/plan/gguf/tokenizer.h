#pragma once

#include "base/json.h"
#include "plan/folder/companions.h"
#include "plan/gguf/ggufmodel.h"

namespace tare {

/// Adds the tokenizer among `files` and its chat templates, for an embedding of so many `rows`. Throws if llama.cpp
/// would cut text otherwise, unless `given` says how it is to do that.
void describeTokenizer(GgufModel& model, const Companions& files, const OrderedJson& config, std::uint64_t rows,
                       const Metadata& given);

} // namespace tare
