#pragma once

#include "cli/arguments.h"
#include "jobs/device.h"

namespace tare {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, Usage = 2, Cancelled = 130 };

struct ConvertOptions;

struct Command {
    std::string_view name;
    std::string_view usage; ///< what follows the name
    Text summary;
    /// Without --json and --help, which every command has.
    std::vector<Option> options;
    std::vector<std::string_view> examples;
    Exit (*run)(const Arguments&);
    /// For `diff`, 1 means "different".
    Exit onError = Exit::Failed;
};

/// In the order of the help, and with --json and --help.
std::vector<Command> allCommands();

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

// Options that several commands share.
Option dryRunOption();
Option overwriteOption();
Option forceOption();
Option keepMetaOption();
Option weightsOption();
Option deviceOption();
Device deviceFrom(const Arguments& arguments);
/// From those of `convert`'s flags that the command has.
ConvertOptions convertOptionsFrom(const Arguments& arguments);

} // namespace tare
