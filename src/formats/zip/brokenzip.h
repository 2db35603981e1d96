#pragma once

#include "base/error.h"
#include "checkpoint/checkpoint.h"

namespace tare {

bool endsLikeZip(const Source& file);

/// Whether another checkpoint follows the end of the zip archive that the file starts with.
bool holdsSecondArchive(const SourcePtr& file);

/// Says what is wrong with a zip whose directory cannot be read: nearly always, by how much it is cut short.
Error explainBrokenZip(const SourcePtr& file, Checkpoint& checkpoint);

} // namespace tare
