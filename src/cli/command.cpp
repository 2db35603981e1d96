#include "cli/command.h"
#include "base/strings.h"

namespace tare {
namespace {

Option::Values valuesGivenFor(const Option& option, const Arguments& arguments)
{
    const std::string flag = "--" + std::string(option.key);
    if (option.kind == Option::Kind::Switch) {
        const std::string opposite = "--no-" + std::string(option.key);
        arguments.forbidTogether(flag, opposite);
        if (arguments.has(flag) || arguments.has(opposite))
            return {arguments.has(flag) ? "true" : "false"};
    }
    if (!option.hasWordFlags())
        return arguments.values(flag);
    Option::Values words = option.wordTexts();
    std::erase_if(words, [&](const std::string& word) { return !arguments.has("--" + word); });
    if (words.size() > 1)
        arguments.forbidTogether("--" + words[1], "--" + words[0]);
    return words;
}

} // namespace

std::vector<Command> allCommands()
{
    std::vector<Command> commands{scanCommand(),      inspectCommand(), convertCommand(), cleanCommand(),
                                  convertSdCommand(), pruneCommand(),   splitCommand(),   repairCommand(),
                                  diffCommand(),      averageCommand(), checkCommand()};
    for (Command& command : commands) {
        command.flags.push_back({"--json", "", "", Text::tr("Print the result as JSON.")});
        command.flags.push_back({"--help", "-h", "", Text::tr("Show this help."), true});
    }
    return commands;
}

Flag dryRunFlag()
{
    return {"--dry-run", "", "", Text::tr("Show what would be written, and write nothing.")};
}

Flag forceFlag()
{
    return {"--force", "", "",
            Text::tr("Write the output even where Tare expects it to be wrong. An input is never replaced.")};
}

std::vector<Flag> flagsOf(unsigned command, std::vector<Flag> before, const std::vector<Flag>& after)
{
    std::vector<Flag> opposites;
    for (const Option* option : optionsOf(command)) {
        for (const Option::Word& word : option->words) {
            if (!word.help.empty() && (word.commands & command) != 0)
                before.push_back({"--" + word.text, "", "", word.help});
        }
        if (option->hasWordFlags())
            continue;
        const bool isSwitch = option->kind == Option::Kind::Switch;
        const std::string value =
            option->value.empty() ? join(option->wordTexts(command), "|") : std::string(option->value);
        before.push_back({"--" + std::string(option->key), option->shortFlag, isSwitch ? "" : value, option->help,
                          option->canAbbreviate});
        if (isSwitch && command == For::convert)
            opposites.push_back(
                {"--no-" + std::string(option->key), "", "", Text::tr("Turn off what a preset turns on.")});
    }
    before.append_range(after);
    before.append_range(opposites);
    return before;
}

GivenOptions givenIn(const Arguments& arguments, unsigned command)
{
    GivenOptions given;
    for (const Option* option : optionsOf(command)) {
        if (Option::Values values = valuesGivenFor(*option, arguments); !values.empty())
            given.values.emplace(option->key, std::move(values));
    }
    return given;
}

} // namespace tare
