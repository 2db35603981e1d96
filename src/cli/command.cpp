#include "cli/command.h"

namespace tare {

std::vector<Command> allCommands()
{
    std::vector<Command> commands{inspectCommand(), convertCommand(), cleanCommand(),  convertSdCommand(),
                                  pruneCommand(),   splitCommand(),   repairCommand(), diffCommand(),
                                  averageCommand(), checkCommand()};
    for (Command& command : commands) {
        command.options.push_back({"--json", "", "", Text::tr("Print the result as JSON.")});
        command.options.push_back({"--help", "-h", "", Text::tr("Show this help."), true});
    }
    return commands;
}

Option dryRunOption()
{
    return {"--dry-run", "", "", Text::tr("Show what would be written, and write nothing.")};
}

Option overwriteOption()
{
    return {"--overwrite", "", "", Text::tr("Replace an output that exists. An input is never replaced.")};
}

Option forceOption()
{
    return {"--force", "", "",
            Text::tr("Write the output even where Tare expects it to be wrong. An input is never replaced.")};
}

Option keepMetaOption()
{
    return {"--keep-meta", "", "PATTERN",
            Text::tr("Keep the entries whose keys match, though they hold a path or a token. Repeatable.")};
}

Option deviceOption()
{
    return {"--device", "", "auto|cpu|cuda", Text::tr("Where the arithmetic is done. The results are the same.")};
}

Device deviceFrom(const Arguments& arguments)
{
    return arguments.choice<Device>("--device", {{"auto", Device::Auto}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}});
}

Option weightsOption()
{
    return {"--weights", "", "PATH", Text::tr("Where the weights are, such as model/state_dict; / is the top level.")};
}

} // namespace tare
