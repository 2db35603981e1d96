#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/salvage.h"

#include <functional>

namespace tare {

/// Opens a file of a model that has several, by its name relative to the model's folder. Null if it is not there.
using Opener = std::function<SourcePtr(const std::string& name)>;

/// Reads a checkpoint of any format into `checkpoint`, whose name is set. Only the index is read, no tensor data.
/// Without an `opener`, a file that refers to others is refused. With a `salvage`, damage to the data is no error.
void readCheckpoint(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener = {},
                    Salvage* salvage = nullptr);

/// Opens a file that an index names. Refuses a name that leaves the folder, and a file that is missing.
SourcePtr openPart(const Opener& opener, const std::string& name);
/// How errors name that file.
std::string partName(const Checkpoint& whole, const std::string& name);

} // namespace tare
