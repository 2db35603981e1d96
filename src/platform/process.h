#pragma once

#include "platform/file.h"

#include <cstdio>
#include <string_view>
#include <vector>

namespace tare {

/// Call first in main(): makes a full disk an error rather than a signal, allows many open shards, and keeps libraries
/// in the current folder from being loaded.
void prepareProcess();

/// Gives freed memory back to the system, where the allocator would keep it. It takes a while after millions of frees.
void returnFreedMemory();

/// From now on Ctrl-C and a request to terminate end the process at once. They end it by their signal, because a shell
/// stops its script only then. Windows has no such thing, and gets `status`.
void exitOnInterrupt(int status);
/// For work that has to clean up: from now on they only set the flag that wasInterrupted() reads.
void deferInterrupts();
bool wasInterrupted();
/// After the cleaning up: ends the process as the interrupt would have.
void exitIfInterrupted();

/// The width of the terminal behind `stream`; nothing if it is not one.
std::optional<int> terminalColumns(std::FILE* stream);
/// Writes UTF-8 at once, and says whether that worked. A reader that has seen enough, as `head` has, is no failure.
bool print(std::FILE* stream, std::string_view text);
/// The files that "runs/*.pth" stands for on Windows, whose shells leave that to the program. Otherwise, or if there
/// are none, the word itself.
std::vector<std::string> expandWildcards(const std::string& word);

std::uint64_t processId();
/// False only if the system says that there is no such process on this machine.
bool isProcessAlive(std::uint64_t id);

/// Where the running program's file is, past any link to it.
Path programFolder();
/// Loads one of Tare's own modules, for good, and returns a function of it. Throws if memory is too short for libtorch.
void* loadModuleFunction(const std::string& module, const char* function);

} // namespace tare
