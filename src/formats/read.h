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

/// For a checkpoint that was put together from several files: lists its tensors, and checks the limits.
void finishReading(Checkpoint& checkpoint);

/// Lets `read` fill a checkpoint called `name`, whose nodes lie in the tree of `whole` and so outlive it.
Checkpoint readInTreeOf(Checkpoint& whole, const std::string& name, const std::function<void(Checkpoint&)>& read);

/// Gives `whole` the bytes, the storages and the code names of one of its files.
void takeOver(Checkpoint& whole, Checkpoint& part);

/// Whether a name from a file leads to nothing outside its folder.
bool staysInFolder(const std::string& name);

/// Opens a file that an index names. Refuses a name that leaves the folder, and a file that is missing.
SourcePtr openPart(const Opener& opener, const std::string& name);
/// How errors name that file.
std::string partName(const Checkpoint& whole, const std::string& name);

} // namespace tare
