#pragma once

#include "formats/salvage.h"
#include "formats/torch/rebuild.h"

namespace tare {

/// The number of elements stands before each storage.
inline constexpr std::size_t legacyCountBytes = 8;

/// What torch.save wrote before 1.6: five pickles, then the storages.
void readLegacy(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage = nullptr);
/// A legacy file that holds one storage and nothing else.
StorageRef readLegacyStorage(const SourcePtr& file, Checkpoint& checkpoint);
/// A file written by pickle.dump.
void readPlainPickle(const SourcePtr& file, Checkpoint& checkpoint);

bool isLegacy(const Source& file, std::string_view head);
bool isPickle(const Source& file, std::string_view head);

} // namespace tare
