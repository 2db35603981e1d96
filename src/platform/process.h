#pragma once

#include "platform/file.h"

#include <cstdio>

namespace tare {

/// Call first in main(): makes a full disk an error rather than a signal, and allows many open shards.
void prepareProcess();

/// From now on Ctrl-C and a request to terminate only set the flag that wasInterrupted() reads.
void catchInterrupts();
bool wasInterrupted();

/// The width of the terminal behind `stream`; nothing if it is not one.
std::optional<int> terminalColumns(std::FILE* stream);

std::uint64_t processId();

/// Loads one of Tare's own modules, for good, and returns a function of it.
void* loadModuleFunction(const std::string& module, const char* function);

} // namespace tare
