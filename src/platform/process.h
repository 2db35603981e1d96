#pragma once

#include "platform/file.h"

#include <cstdio>

namespace tare {

/// Call first in main(): makes a full disk an error rather than a signal, and allows many open shards.
void prepareProcess();

/// From now on Ctrl-C and a request to terminate end the process at once, with `status`.
void exitOnInterrupt(int status);
/// For work that has to clean up: from now on they only set the flag that wasInterrupted() reads.
void deferInterrupts();
bool wasInterrupted();

/// The width of the terminal behind `stream`; nothing if it is not one.
std::optional<int> terminalColumns(std::FILE* stream);

std::uint64_t processId();

/// Loads one of Tare's own modules, for good, and returns a function of it.
void* loadModuleFunction(const std::string& module, const char* function);

} // namespace tare
