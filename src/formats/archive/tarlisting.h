#pragma once

#include "base/error.h"
#include "checkpoint/source.h"

#include <functional>

namespace tare {

/// Calls `visit` with the name and the bytes of each file in a tar archive, of POSIX's kind or GNU's. A hard link gives
/// the name that it stands for in place of bytes.
void forEachTarFile(
    const SourcePtr& archive,
    const std::function<void(const std::string& name, SourcePtr bytes, const std::string& target)>& visit);

} // namespace tare
