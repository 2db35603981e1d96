#pragma once

#include "jobs/publish/staging.h"

namespace tare {

/// Throws if this build has no library for it.
void requireZipWriter();

/// The folder's files in an ordinary zip, at its top. Weights are stored as they are, since they hardly shrink.
std::unique_ptr<StagedFolder> stageInZip(const Destination& zip, const Origin& origin,
                                         const StagedFolder::Guard& guard);

} // namespace tare
