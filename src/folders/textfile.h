#pragma once

#include "platform/file.h"

namespace tare {

/// A small file that people edit, as UTF-8 without a byte order mark and with plain line ends. UTF-16 with a mark is
/// converted. Throws if it cannot be read or is far too large.
std::string readTextFile(const Path& path);

} // namespace tare
