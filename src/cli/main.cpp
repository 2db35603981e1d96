#include "about/about.h"
#include "base/strings.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/jsonreport.h"
#include "platform/process.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdlib>
#include <format>

namespace tare {
namespace {

std::string generalHelp(const std::vector<Command>& commands)
{
    std::string help =
        Text::tr("Tare takes the packaging off a trained model, without running anything in it.").shown() + "\n\n" +
        Text::tr("Usage: %1").with("tare COMMAND [OPTIONS]").shown() + "\n\n";
    for (const Command& command : commands)
        help += std::format("  {:12}{}\n", command.name, command.summary.shown());
    return help + "\n" +
           Text::tr("\"tare COMMAND --help\" has the options and examples; tare-gui is the window.").shown();
}

std::string commandHelp(const Command& command)
{
    std::string help = std::format(
        "{}\n\n{}\n\n", Text::tr("Usage: %1").with(std::format("tare {} {}", command.name, command.usage)).shown(),
        command.summary.shown());
    for (const Flag& option : command.flags) {
        help += std::format("  {}{}{}{}{}\n      {}\n", option.shortName, option.shortName.empty() ? "" : ", ",
                            option.name, option.value.empty() ? "" : " ", option.value, option.help.shown());
    }
    return help + "\n" + Text::tr("Examples:").shown() + "\n  " + join(command.examples, "\n  ");
}

/// Programs read the first line, which holds nothing else.
std::string versionText(bool asJson)
{
    Json json{{"version", tareVersion()}, {"libraries", Json::array()}};
    std::vector<std::vector<std::string>> rows;
    for (const auto& [name, version, licence] : librariesUsed()) {
        json["libraries"].push_back({{"name", name}, {"version", version}, {"licence", licence}});
        rows.push_back({std::string(name), std::string(version), std::string(licence)});
    }
    return asJson ? dump(json) : std::format("tare {}\n\n{}", tareVersion(), formatTable(rows));
}

Exit reportFailure(const Error& error, const std::string& program, bool asJson)
{
    printMessage(program + ": " + error.message());
    if (asJson)
        printResult(errorJson(error));
    if (error.code != Error::Code::Usage)
        return error.code == Error::Code::Cancelled ? Exit::Cancelled : Exit::Failed;
    printMessage(Text::tr("See \"%1 --help\".").with(program).shown());
    return Exit::Usage;
}

Exit runCommand(const Command& command, std::span<const std::string> words)
{
    const Result<Exit> exit = attempt({}, [&] {
        const Arguments arguments(words, command.flags);
        if (!arguments.has("--help"))
            return command.run(arguments);
        printResult(commandHelp(command));
        return Exit::Done;
    });
    if (exit)
        return *exit == Exit::Cancelled || resultsWerePrinted() ? *exit : command.onError;
    const Exit failure =
        reportFailure(exit.error(), std::format("tare {}", command.name), std::ranges::contains(words, "--json"));
    return failure == Exit::Failed ? command.onError : failure;
}

Exit run(std::span<const std::string> words)
{
    const std::vector<Command> commands = allCommands();
    if (words.empty()) {
        printMessage(generalHelp(commands));
        return Exit::Usage;
    }
    if (isOneOf(words.front(), {"--help", "-h", "help", "--version"})) {
        printResult(words.front() == "--version" ? versionText(std::ranges::contains(words, "--json"))
                                                 : generalHelp(commands));
        return Exit::Done;
    }
    const auto command = std::ranges::find(commands, words.front(), &Command::name);
    if (command == commands.end())
        return reportFailure(usageError(Text::tr("There is no command \"%1\".").with(words.front())), "tare", false);
    return runCommand(*command, words.subspan(1));
}

/// Containers and cron jobs seldom have a UTF-8 locale. Tare needs none, but Qt would complain on every run.
void printQtMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message)
{
    if (!message.startsWith(u"Detected locale"))
        printMessage(printable(message.toStdString()));
}

} // namespace

} // namespace tare

int main(int argc, char** argv)
{
    // Taken before Qt sees them: file names are bytes, and need not be text.
    const std::vector<std::string> words(argv + 1, argv + argc);
    tare::prepareProcess();
    tare::exitOnInterrupt(static_cast<int>(tare::Exit::Cancelled));
    qInstallMessageHandler(tare::printQtMessage);
    int noArguments = 1;
    const QCoreApplication application(noArguments, argv);
    // Not by the locale: logs and programs expect one language.
    tare::installTranslations(qEnvironmentVariable("TARE_LANGUAGE", QStringLiteral("en")).toStdString());
    const tare::Exit exit = tare::run(words);
    tare::exitIfInterrupted();
    // All is flushed and closed. An ordinary exit would spend a noticeable time on taking libtorch apart.
    std::_Exit(static_cast<int>(exit == tare::Exit::Done && !tare::resultsWerePrinted() ? tare::Exit::Failed : exit));
}
