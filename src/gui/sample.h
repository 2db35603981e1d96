#pragma once

#include "platform/file.h"

namespace tare {

/// Writes a small training checkpoint with random weights, an EMA copy and an optimizer into `folder`.
Path writeSample(const Path& folder);

} // namespace tare
