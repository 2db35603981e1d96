#pragma once

#include "jobs/write.h"

namespace tare {

/// Opens the file at `path` with the ordinary reader, and throws unless it holds the output's names, dtypes and
/// shapes, and the data that was written.
void verifyOutput(const Path& path, const Output& output, const Written& written, JobControl& control);

} // namespace tare
