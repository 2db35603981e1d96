// A step of the build: writes the manual page and the shells' completions from the table of commands, so that they
// always agree with --help.

#include "about/about.h"
#include "base/strings.h"
#include "cli/command.h"

#include <algorithm>
#include <filesystem>
#include <format>
#include <fstream>

namespace tare {
namespace {

using Commands = std::vector<Command>;

/// With `prefix` before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special, std::string_view prefix = "\\")
{
    std::string result;
    for (const char character : text)
        result.append(special.contains(character) ? prefix : "") += character;
    return result;
}

std::vector<std::string> spellingsOf(const Flag& option)
{
    std::vector<std::string> names{std::string(option.shortName), std::string(option.name)};
    std::erase(names, "");
    return names;
}

/// The words that an option takes, separated by spaces. Help shows those in lower case, and placeholders in capitals.
std::string choicesOf(const Flag& option)
{
    std::string words(option.value);
    std::ranges::replace(words, '|', ' ');
    return lowerCase(words) == words ? words : "";
}

bool takesPath(const Flag& option)
{
    const bool isPlaceInFile = option.name.starts_with("--weights") || option.name == "--drop";
    return option.value.contains("FILE") || option.value == "DIR" || (option.value == "PATH" && !isPlaceInFile);
}

std::string roff(std::string_view text)
{
    return "\\&" + escaped(escaped(text, "\\"), "-");
}

std::string manualPage(const Commands& commands)
{
    std::string page = std::format(".TH TARE 1 \"\" \"Tare {}\" \"User Commands\"\n", tareVersion());
    page += R"(.nh
.ad l
.SH NAME
tare, tare-gui \- take the packaging off a trained model
.SH SYNOPSIS
.B tare
.IR COMMAND " [" OPTIONS ]
.br
.B tare \-\-version
.RB [ \-\-json ]
.br
.B tare\-gui
.RI [ FILE ...]
.SH DESCRIPTION
Tare opens PyTorch and safetensors checkpoints without running the code in them, shows what is inside, and writes the
file that people ship.
Every output is read back before it gets its name.
.B tare\-gui
does the same in a window.
.SH COMMANDS
)";
    for (const Command& command : commands) {
        page += std::format(".SS {}\n.B tare {}\n{}\n.PP\n{}\n", roff(command.name), roff(command.name),
                            roff(command.usage), roff(command.summary.shown()));
        for (const Flag& option : command.flags) {
            page += std::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(join(spellingsOf(option), ", ")),
                                roff(option.value), roff(option.help.shown()));
        }
        page += ".PP\nExamples:\n";
        for (const std::string_view example : command.examples)
            page += std::format(".IP \"\" 2\n{}\n", roff(example));
    }
    return page + R"(.SH EXIT STATUS
0 if all is done, 1 if a job failed, 2 for wrong usage, 130 if cancelled.
.B diff
exits with 0 for the same, 1 for different and 2 on trouble.
.SH ENVIRONMENT
.TP
.B TARE_CONFIG_DIR
The folder of presets and settings, in place of
.IR ~/.config/tare .
.TP
.B TARE_LANGUAGE
The language of messages, such as de, ja or zh_CN.
.SH SEE ALSO
The manual, in
.I share/doc/tare/docs
where Tare is installed.
)";
}

std::string bashCase(const Command& command)
{
    std::vector<std::string> flags;
    std::string values;
    for (const Flag& option : command.flags) {
        std::ranges::copy(spellingsOf(option), std::back_inserter(flags));
        if (!option.value.empty()) {
            values += std::format("        {}) {} ;;\n", join(spellingsOf(option), " | "),
                                  takesPath(option) ? "return" : "offer='" + choicesOf(option) + "' isValue=1");
        }
    }
    return std::format("    {})\n        offer='{}'\n        case $previous in\n{}        esac\n        ;;\n",
                       command.name, join(flags, " "), values);
}

std::string bashCompletion(const Commands& commands)
{
    std::string cases;
    std::string names;
    for (const Command& command : commands) {
        cases += bashCase(command);
        names.append(command.name) += ' ';
    }
    return std::format(R"(# shellcheck shell=bash
# Where this offers nothing, bash completes file names.
_tare() {{
    local word=$2 previous=$3 offer='' isValue='' match
    COMPREPLY=()
    # Bash splits --precision=fp16 into three words.
    [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    case ${{COMP_WORDS[1]}} in
{}    esac
    if ((COMP_CWORD == 1)); then
        offer='{}--help --version'
    elif [[ -z $isValue && $word != -* ]]; then
        return
    fi
    compopt +o default 2>/dev/null
    for match in $offer; do
        [[ $match != "$word"* ]] || COMPREPLY+=("$match")
    done
}}
complete -o default -F _tare tare
)",
                       cases, names);
}

/// Between single quotes.
std::string forZsh(std::string_view text)
{
    return escaped(escaped(text, "\\[]:"), "'", "'\\'");
}

std::string zshValue(const Flag& option)
{
    if (option.value.empty())
        return {};
    std::string action = choicesOf(option).empty() ? " " : "(" + choicesOf(option) + ")";
    if (takesPath(option))
        action = option.value == "DIR" ? "_files -/" : "_files";
    return std::format(":{}:{}", forZsh(option.value), action);
}

std::string zshCompletion(const Commands& commands)
{
    std::string names;
    std::string cases;
    for (const Command& command : commands) {
        names += std::format("        '{}:{}'\n", command.name, forZsh(command.summary.shown()));
        cases += std::format("{})\n    _arguments -S \\\n", command.name);
        for (const Flag& option : command.flags) {
            for (const std::string& flag : spellingsOf(option)) {
                cases += std::format("        '*{}{}[{}]{}' \\\n", flag,
                                     option.value.empty() || flag != option.name ? "" : "=",
                                     forZsh(option.help.shown()), zshValue(option));
            }
        }
        cases += "        '*:file:_files'\n    ;;\n";
    }
    return std::format(R"(#compdef tare
if ((CURRENT == 2)); then
    local -a known=(
{}    )
    _describe command known
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       names, cases);
}

bool save(const std::filesystem::path& path, const std::string& text)
{
    return (std::ofstream(path) << text << std::flush).good();
}

} // namespace
} // namespace tare

/// Writes into the current folder.
int main()
{
    using namespace tare;
    const Commands commands = allCommands();
    const bool isSaved = save("tare.1", manualPage(commands)) && save("tare.bash", bashCompletion(commands)) &&
                         save("tare.zsh", zshCompletion(commands));
    return isSaved ? 0 : 1;
}
