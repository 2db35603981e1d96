#include "tasks/check/check.h"

#include "base/strings.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/runner.h"

#include <algorithm>

namespace tare {
namespace {

Json checkJson(const Check& check)
{
    const auto problemJson = [](const Check::Problem& problem) {
        return Json{{"kind", nameOf(problem.kind)},
                    {"cause", problem.cause.shown()},
                    {"remedy", problem.remedy.shown()},
                    {"tensors", problem.tensors}};
    };
    return {{"path", check.path.string()},
            {"status", nameOf(check.status)},
            {"verdict", check.verdict().shown()},
            {"problems", listOf(check.problems, problemJson)},
            {"verified", check.isVerified},
            {"salvageable", check.canBeSalvaged},
            {"bytes", check.bytes},
            {"tensors", check.tensors},
            {"warnings", listOf(check.notes, &Text::shown)}};
}

void printCheck(const Check& check)
{
    Text line = check.status == Check::Status::Sound ? Text::tr("ok       %1: %2") : Text::tr("BAD      %1: %2");
    if (check.status == Check::Status::Skipped)
        line = Text::tr("skipped  %1: %2");
    printResult(line.with(check.path.string(), check.verdict()).shown());
}

Exit check(const Arguments& arguments)
{
    if (arguments.positional.empty())
        throw usageError(Text::tr("Give at least one file or folder."));
    std::vector<Check> checks;
    std::vector<Found> inputs;
    runWatched({}, [&](JobControl& control) {
        inputs = findInputsToCheck({arguments.positional.begin(), arguments.positional.end()}, control.poll());
    });
    for (const Found& input : inputs) {
        runWatched(input.path.filename().string(),
                   [&](JobControl& control) { checks.push_back(checkInput(input, control)); });
        for (const Text& note : checks.back().notes)
            printMessage(Text::tr("%1: %2").with(input.path.string(), note.shown()).shown());
        if (!arguments.has("--json") && (checks.back().status == Check::Status::Faulty || !arguments.has("--quiet")))
            printCheck(checks.back());
    }
    const auto count = [&checks](Check::Status status) { return std::ranges::count(checks, status, &Check::status); };
    if (arguments.has("--json")) {
        printResult(dump({{"files", listOf(checks, checkJson)}}));
    } else if (!arguments.has("--quiet")) {
        if (checks.size() != 1) {
            printResult(
                Text::tr("%1 ok, %2 bad, %3 skipped.")
                    .with(count(Check::Status::Sound), count(Check::Status::Faulty), count(Check::Status::Skipped))
                    .shown());
        }
        if (std::ranges::any_of(checks, &Check::canBeSalvaged))
            printResult(Text::tr("\"tare repair --salvage FILE\" writes the intact tensors to a new file.").shown());
    }
    return count(Check::Status::Faulty) > 0 ? Exit::Failed : Exit::Done;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "PATH... [--quiet]",
            Text::tr("Read checkpoints completely, and name those that are damaged or hold NaN or inf weights."),
            {{"--quiet", "-q", "", Text::tr("List only the bad files.")}},
            {"tare check last.ckpt", "tare check runs/ downloads/ --quiet", "tare check resnet50-1a2b3c4d.pth --json"},
            check};
}

} // namespace tare
