#pragma once

#include "gui/convert/keytree.h"

namespace tare {

/// A header line, and the entries that pass the filter. No field can pass for a formula in a spreadsheet. It replaces
/// any file but a checkpoint, and may throw.
void writeKeysAsCsv(const KeyTree& tree, const Path& file);

} // namespace tare
