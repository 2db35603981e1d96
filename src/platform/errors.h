#pragma once

// Only for src/platform.

#include "base/error.h"

namespace tare {

/// A value of errno, or of GetLastError().
#ifdef _WIN32
using SystemCode = unsigned long;
#else
using SystemCode = int;
#endif

enum class Trouble : std::uint8_t { NoSuchPath, Denied, NoRoom, LongName, BadName, InUse, Other };

Trouble troubleOf(SystemCode code);
/// In the system's words, without a full stop.
std::string reasonFor(SystemCode code);

Error readError(SystemCode code, const std::string& file);
Error writeError(SystemCode code, const std::string& file);
Error unwritableFolder(SystemCode code, const std::string& folder);
Error removeError(SystemCode code, const std::string& file);
Error notRegularFile(const std::string& file);
Error becameShorter(const std::string& file);
Error missingModule(const std::string& reason);

} // namespace tare
