#pragma once

#include "jobs/publish/publish.h"
#include "jobs/stream/write.h"

namespace tare {

/// Works out the hashes that a written output holds places for, and puts them into the file's header and the draft.
/// Since that changes the file, `written.sha256` is worked out again.
void fillInHashes(Output& output, const Path& path, const File& writing, Written& written, JobControl& control);

} // namespace tare
