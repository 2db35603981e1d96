#pragma once

#include "platform/file.h"

namespace tare {

/// Gives `to` the permissions and the times of `from`, and its owner if the system allows that.
void copyAttributes(const Path& from, const Path& to);

/// False only if the system says that there is no such process on this machine.
bool isProcessAlive(std::uint64_t id);

} // namespace tare
