#pragma once

#include "plan/split/channels.h"
#include "platform/file.h"

namespace tare {

/// Reads one of mmrazor's channel files, which are YAML or JSON. An error names the file and the line.
ChannelConfig readChannelFile(const Path& path);

} // namespace tare
