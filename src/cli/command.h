#pragma once

#include "cli/arguments.h"
#include "jobs/device.h"
#include "options/options.h"

namespace tare {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, Usage = 2, Cancelled = 130 };

struct Command {
    std::string_view name;
    std::string_view usage; ///< what follows the name
    Text summary;
    /// Without --json and --help, which every command has.
    std::vector<Flag> flags;
    std::vector<std::string_view> examples;
    Exit (*run)(const Arguments&);
    /// For `diff`, 1 means "different".
    Exit onError = Exit::Failed;
};

/// In the order of the help, and with --json and --help.
std::vector<Command> allCommands();

Command scanCommand();
Command inspectCommand();
Command convertCommand();
Command cleanCommand();
Command convertSdCommand();
Command pruneCommand();
Command splitCommand();
Command repairCommand();
Command diffCommand();
Command averageCommand();
Command checkCommand();

Flag dryRunFlag();
Flag forceFlag();

/// The flags of the option table's rows for `command`, one of `For`, between a command's own.
std::vector<Flag> flagsOf(unsigned command, std::vector<Flag> before = {}, const std::vector<Flag>& after = {});
/// What those flags say.
GivenOptions givenIn(const Arguments& arguments, unsigned command);

} // namespace tare
