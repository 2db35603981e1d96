// What the window makes of a selection, and of a job as a command. CTest fixes the seed.

#include "base/globs.h"
#include "base/strings.h"
#include "choice/renamer.h"
#include "options/recipeedits.h"
#include "tasks/convert/commandline.h"
#include "tasks/convert/savedqueue.h"
#include "tasks/prune/removal.h"

#include <QProcess>
#include <QStandardPaths>
#include <rapidcheck.h>

#include <algorithm>
#include <print>

namespace {

using namespace tare;
using Names = std::vector<std::string>;

std::string wordOf(const Names& parts)
{
    return join(*rc::gen::resize(5, rc::gen::nonEmpty(rc::gen::container<Names>(rc::gen::elementOf(parts)))), "");
}

/// Some tensors, and a choice of them.
struct Selection {
    Ledger ledger;
    Names chosen;

    Selection()
    {
        std::set<std::string> names;
        for (int count = *rc::gen::inRange(1, 30); count > 0; --count)
            names.insert(wordOf({"a.", "a.", "b.", "1", "10", "w", "*", "[", "(", "?", "\\", "ä"}));
        for (const std::string& name : names) {
            ledger.rows.push_back({.fate = Fate::Copied, .name = name});
            if (chosen.empty() || *rc::gen::arbitrary<bool>())
                chosen.push_back(name);
        }
    }
};

void globsMatchTheChosenAndNoOther()
{
    const Selection selection;
    const Names globs = globsFor(selection.chosen, selection.ledger);
    for (const LedgerRow& row : selection.ledger.rows)
        RC_ASSERT(matchesAny(globs, row.name) == std::ranges::contains(selection.chosen, row.name.str()));
}

void aRenameTakesTheChosenAndTheirPatternsAlong()
{
    const Selection selection;
    Recipe recipe{.keepPrecision = globsFor(selection.chosen, selection.ledger)};
    addRename(recipe, selection.chosen, "new.", selection.ledger);
    Renamer renamed(recipe.choice);
    for (const LedgerRow& row : selection.ledger.rows) {
        const bool isChosen = std::ranges::contains(selection.chosen, row.name.str());
        RC_ASSERT(renamed(row.name) ==
                  (isChosen ? "new." + row.name.substr(commonPrefix(selection.chosen).size()) : row.name.str()));
        RC_ASSERT(matchesAny(recipe.keepPrecision, renamed(row.name)) == isChosen);
    }
}

const Names& awkwardParts()
{
#ifdef _WIN32
    constexpr const char* oddest = "😀"; // its paths are Unicode, not bytes
#else
    constexpr const char* oddest = "\xff";
#endif
    static const Names parts{"a", " ", "'", "\"", "\\", "$x", "`", "*", "\n", "\x1b", "%41", "~", "ä", oddest, ";"};
    return parts;
}

#ifndef _WIN32
/// Every word of three parts.
Names awkwardWords(Shell shell)
{
    Names parts = awkwardParts();
    parts.insert(parts.end(), {"", "’", ",", "1"});
    if (shell == Shell::PowerShell) // it holds only Unicode
        std::erase(parts, "\xff");
    Names words;
    for (const std::string& first : parts) {
        for (const std::string& second : parts) {
            for (const std::string& third : parts)
                words.push_back(join(Names{first, second, third}, ""));
        }
    }
    return words;
}

/// True also if that shell is not installed.
bool readsQuotedWordsAsTheyWere(const char* name, Shell shell)
{
    const QString program = QStandardPaths::findExecutable(QString::fromLatin1(name));
    if (program.isEmpty()) {
        std::println("{}: skipped, since it is not installed", name);
        return true;
    }
    std::string command = "env printf '%s|'";
    std::string expected;
    for (const std::string& word : awkwardWords(shell)) {
        command += " " + quoted(word, shell);
        expected += word + "|";
    }
    QProcess process;
    process.start(program, {QStringLiteral("-c"), QString::fromStdString(command)});
    process.waitForFinished();
    const bool isSame = process.readAllStandardOutput().toStdString() == expected;
    std::println("{}: {}", name, isSame ? "reads quoted words as they were" : "FAILED");
    return isSame;
}
#endif

Path absolutePath()
{
    return std::filesystem::absolute("/a" + wordOf(awkwardParts()) + "z"); // Windows adds a drive, and trims the end
}

void aSavedQueueKeepsAnyPath()
{
    const Conversion conversion{
        {.path = absolutePath(), .subfolder = wordOf(awkwardParts())},
        {.recipe = {.choice = {.exclude = {wordOf({"*", "\"", "\n", "ä"})}}}, .outputFolder = absolutePath()}};
    const Conversion read = savedQueueFrom(toText({{{conversion, true}}, {}})).entries.at(0).conversion;
    RC_ASSERT(read.input.path.string() == conversion.input.path.string());
    RC_ASSERT(read.input.subfolder.string() == conversion.input.subfolder.string());
    RC_ASSERT(read.options == conversion.options);
}

/// Only Windows has a cap, so the rule is tried with any.
void theTrashIsNeverGivenMoreThanItKeeps()
{
    const auto room = *rc::gen::inRange<std::uint64_t>(0, 300);
    std::uint64_t promised = 0;
    for (const std::uint64_t size :
         *rc::gen::container<std::vector<std::uint64_t>>(rc::gen::inRange<std::uint64_t>(1, 99))) {
        const Run run{.files = {{.contents = {{.stamp = {.size = size}}}, .isTicked = true},
                                {.contents = {{.stamp = {.size = 500}}}}}};
        const Result<std::uint64_t> sum = attempt({}, [&] { return requireTrashHolds(run, room, promised); });
        RC_ASSERT(sum.has_value() == (promised + size <= room));
        promised = sum.value_or(promised);
    }
}

} // namespace

int main()
{
    const std::array results{
        rc::check("the trash is never given more than it keeps", theTrashIsNeverGivenMoreThanItKeeps),
        rc::check("globs match the chosen and no other", globsMatchTheChosenAndNoOther),
        rc::check("a rename takes the chosen and their patterns along", aRenameTakesTheChosenAndTheirPatternsAlong),
#ifndef _WIN32
        readsQuotedWordsAsTheyWere("bash", Shell::Posix),
        readsQuotedWordsAsTheyWere("zsh", Shell::Posix),
        readsQuotedWordsAsTheyWere("fish", Shell::Fish),
        readsQuotedWordsAsTheyWere("pwsh", Shell::PowerShell),
#endif
        rc::check("a saved queue keeps any path", aSavedQueueKeepsAnyPath),
    };
    return std::ranges::contains(results, false) ? 1 : 0;
}
