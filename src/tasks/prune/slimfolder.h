#pragma once

#include "inputs/runs/runs.h"
#include "jobs/control.h"

namespace tare {

/// A checkpoint folder is slimmed by removing its optimizer's files.

/// Those files, or why there are none to remove.
std::expected<RunFile, Text> optimizerFilesOf(const RunFile& folder);

/// ZeRO's files go only behind gathered weights that pass `check`.
void requireOtherWeights(const RunFile& folder, const RunFile& going, JobControl& control);

} // namespace tare
