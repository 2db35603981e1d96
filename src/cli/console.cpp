#include "cli/console.h"

#include "base/error.h"
#include "base/strings.h"
#include "base/text.h"
#include "platform/process.h"

#include <algorithm>
#include <format>
#include <iostream>

namespace tare {
namespace {

bool resultWasLost = false;

std::size_t characterCount(std::string_view utf8)
{
    return static_cast<std::size_t>(std::ranges::count_if(utf8, [](char c) { return (c & '\xC0') != '\x80'; }));
}

} // namespace

void printResult(std::string_view line)
{
    if (!print(stdout, std::string(line) + '\n'))
        resultWasLost = true;
}

void printMessage(std::string_view line)
{
    print(stderr, std::string(line) + '\n');
}

void printPrompt(std::string_view question, bool toStandardError)
{
    print(toStandardError ? stderr : stdout, question);
}

bool resultsWerePrinted()
{
    if (resultWasLost)
        printMessage(Text::tr("Standard output could not be written.").shown());
    return !resultWasLost;
}

std::string formatTable(const std::vector<std::vector<std::string>>& rows)
{
    constexpr std::size_t widestColumn = 90; // one very long name must not push all others aside
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::clamp(characterCount(row[column]), widths[column], widestColumn);
    }
    std::string table;
    for (const auto& row : rows) {
        table += table.empty() ? "" : "\n";
        for (std::size_t column = 0; column < row.size(); ++column) {
            table += row[column];
            table.append(widths[column] - std::min(widths[column], characterCount(row[column])) + 2, ' ');
        }
        table.resize(table.find_last_not_of(' ') + 1);
    }
    return table;
}

void ProgressBar::show(double fraction, const std::string& label)
{
    constexpr std::size_t width = 24;
    const std::optional<int> columns = terminalColumns(stderr);
    if (!columns || std::chrono::steady_clock::now() - m_start < std::chrono::milliseconds(200))
        return;
    const auto filled = static_cast<std::size_t>(fraction * width);
    std::string line = std::format("[{:-<{}}] {:3.0f}% {}", std::string(filled, '#'), width, 100 * fraction, label);
    std::size_t end = std::min(line.size(), static_cast<std::size_t>(*columns - 1));
    while (end > 0 && (line[end] & '\xC0') == '\x80') // not inside a character
        --end;
    print(stderr, "\r" + line.substr(0, end) + "\x1B[K");
    m_isShown = true;
}

void ProgressBar::clear()
{
    if (m_isShown)
        print(stderr, "\r\x1B[K");
    m_isShown = false;
}

bool userAgrees(bool isJson)
{
    while (true) {
        printPrompt("continue? [y/n]", isJson);
        std::string answer;
        if (!std::getline(std::cin, answer)) {
            printMessage("");
            throw Error(Error::Code::Io, Text::tr("There is no answer, so nothing was changed."),
                        Text::tr("To go on without a question, give --yes."));
        }
        std::erase_if(answer, [](char c) { return c == ' ' || c == '\r' || c == '\t'; });
        if (isOneOf(lowerCase(answer), {"y", "yes", "n", "no"}))
            return lowerCase(answer).starts_with('y');
        printMessage(Text::tr("Answer y or n.").shown());
    }
}

} // namespace tare
