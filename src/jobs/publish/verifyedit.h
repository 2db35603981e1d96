#pragma once

#include "jobs/publish/verify.h"

namespace tare {

/// Opens the file at `path` with the ordinary reader, and throws unless it holds the bytes that were written, and an
/// object graph that equals the original's but for the output's edit.
void verifyEdit(const Path& path, const Output& output, const Written& written, const Checkpoint& original,
                JobControl& control);

} // namespace tare
