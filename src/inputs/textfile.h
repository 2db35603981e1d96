#pragma once

#include "base/limits.h"
#include "plan/destination.h"
#include "platform/file.h"

namespace tare {

/// A small file that people edit, as UTF-8 without a byte order mark and with plain line ends. UTF-16 with a mark is
/// converted. Throws if it cannot be read or is far too large.
std::string readTextFile(const Path& path, std::uint64_t mostBytes = limits::configBytes);

/// In one step: afterwards the file is the old one or the whole new one.
void writeTextFile(const Path& path, std::string_view text, IfExists ifExists);

} // namespace tare
