#pragma once

// Only for src/platform/posix.

#include "platform/file.h"

/// Extended attributes and access lists, which Linux and macOS each have their own calls for.
namespace tare {

/// Empty if it has none.
std::string attributeOf(const Path& path, const char* name);
bool setAttribute(int descriptor, const char* name, std::string_view value);

bool hasAccessList(const Path& path);
/// Also takes away a list that the file inherited, if `from` has none. False, with errno set, if it fails.
bool copyAccessList(const Path& from, int to);

} // namespace tare
