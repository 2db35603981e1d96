#pragma once

#include "tasks/convert/batch.h"

namespace tare {

enum class Shell : std::uint8_t { Posix, Fish, PowerShell };

/// By the system, and the SHELL variable.
Shell usersShell();
std::string quoted(const std::string& word, Shell shell);

/// The `tare convert` command that writes the same file, from whatever folder it is run.
std::string commandFor(const Found& input, ConvertOptions options, Shell shell);

} // namespace tare
