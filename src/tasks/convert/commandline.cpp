#include "tasks/convert/commandline.h"

#include "base/strings.h"
#include "options/options.h"

#include <QByteArray>
#include <QtEnvironmentVariables>

#include <algorithm>
#include <format>

namespace tare {
namespace {

bool needsNoQuotes(std::string_view word)
{
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    return !word.empty() && word.find_first_not_of(plain) == std::string_view::npos;
}

/// One character, as it stands between single quotes.
std::string inQuotes(std::string_view character, Shell shell)
{
    std::string text(character);
    if (shell == Shell::PowerShell) // it takes the typographic quotes for quotes too
        return isOneOf(character, {"'", "‘", "’", "‚", "‛"}) ? text + text : text;
    if (character == "'" || character == "\\") {
        if (shell == Shell::Fish)
            return "\\" + text;
        return character == "'" ? "'\\''" : text;
    }
    if (printable(character) == character)
        return text;
    // A control character would not survive the clipboard, and might steer the terminal.
    std::string escapes;
    for (const char byte : character)
        escapes += std::format("\\x{:02x}", static_cast<unsigned char>(byte));
    return shell == Shell::Fish ? "'" + escapes + "'" : "'$'" + escapes + "''";
}

void addFlags(std::vector<std::string>& words, const Option& option, const ConvertOptions& options)
{
    const std::string flag = "--" + std::string(option.key);
    for (const std::string& value : option.get(options)) {
        if (option.kind == Option::Kind::Switch)
            words.push_back(flag);
        else if (option.hasWordFlags())
            words.push_back("--" + value);
        else if (value.starts_with('-'))
            words.push_back(std::format("{}={}", flag, value));
        else
            words.insert(words.end(), {flag, value});
    }
}

} // namespace

Shell usersShell()
{
    const std::string shell = qgetenv("SHELL").toStdString();
    if (shell.ends_with("fish"))
        return Shell::Fish;
#ifdef _WIN32
    if (shell.empty())
        return Shell::PowerShell;
#endif
    return shell.ends_with("pwsh") ? Shell::PowerShell : Shell::Posix;
}

std::string quoted(const std::string& word, Shell shell)
{
    if (needsNoQuotes(word))
        return word;
    std::string text = "'";
    for (std::string_view rest = word; !rest.empty();) {
        const std::string_view before = rest;
        if (!takeCodePoint(rest))
            rest = before.substr(1);
        text += inQuotes(before.substr(0, before.size() - rest.size()), shell);
    }
    return text + "'";
}

std::string commandFor(const Found& input, ConvertOptions options, Shell shell)
{
    // Given alone, a model's folder would bring its other files along, and a file would lose its subfolder.
    if ((input.files.size() > 1 || isFolder(input.path)) && options.outputFile.empty()) {
        const Destination destination = destinationFor(input, options);
        options.outputFile = destination.layout == Layout::Folder
                                 ? destination.base / ""
                                 : Path(destination.base).concat(destination.extension);
    }
    if (!options.filesFrom.empty())
        options.filesFrom = std::filesystem::absolute(options.filesFrom);
    if (!options.outputFile.empty()) {
        options.outputFile = std::filesystem::absolute(options.outputFile);
        options.outputFolder.clear();
    } else if (!options.outputFolder.empty()) {
        options.outputFolder = std::filesystem::absolute(
            input.subfolder.empty() ? options.outputFolder : options.outputFolder / input.subfolder);
    }

    std::vector<std::string> words{"tare", "convert", std::filesystem::absolute(input.path).string()};
    for (const Option& option : convertOptionRows()) {
        if (option.get(options) != option.get({}) && !option.key.starts_with("lora"))
            addFlags(words, option, options);
    }
    for (std::size_t at = 0; at < options.recipe.loras.size(); ++at) {
        words.insert(words.end(), {"--lora", options.recipe.loras[at]});
        if (const double strength = options.recipe.strengthOfLora(at); strength != 1)
            words.insert(words.end(), {"--lora-strength", std::format("{}", strength)});
    }
    std::ranges::transform(words, words.begin(), [shell](const std::string& word) { return quoted(word, shell); });
    return join(words, " ");
}

} // namespace tare
