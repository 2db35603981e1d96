#pragma once

#include "formats/input.h"
#include "plan/folder/companions.h"

namespace tare {

/// Which files go with a model's weights. All do that are not known as something else: a list of wanted names would
/// lose the one that it lacks.

/// Those of `filesFrom`, if that is set, go before the input's own. The folder `output` may lie among them, and is
/// passed over. Each file that is opened for copying is added to `opened`.
Companions companionsOf(const Input& input, const Path& filesFrom, const Path& output, std::vector<InputFile>& opened,
                        const Poll& poll);

/// Only the configs and the tokenizer, which is all that matters to an adapter or a GGUF file.
Companions settingsBeside(const Input& input, std::vector<InputFile>& opened);

/// As a training run names the states that it saves: numbered, the last or the best.
bool isNamedAsCheckpoint(const std::string& name);

/// Whether both open, and are one network by their tensors' shapes. Adapters are not: each may be another.
bool isOtherCopy(const Path& model, const Path& other);

} // namespace tare
