#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/format.h"
#include "formats/salvage.h"

#include <functional>

namespace tare {

/// Reads a checkpoint of any format into `checkpoint`, whose name is set. Only the index is read, no tensor data.
/// Without an `opener`, a file that refers to others is refused. With a `salvage`, damage to the data is no error.
void readCheckpoint(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener = {},
                    Salvage* salvage = nullptr);

/// Opens a file that an index names. Refuses a name that leaves the folder, and a file that is missing.
SourcePtr openPart(const Opener& opener, const std::string& name);
/// How errors name that file.
std::string partName(const Checkpoint& whole, const std::string& name);

} // namespace tare
