// `prune` stands in for a well-known script. Callers parse the lines that it prints, so these go to standard output
// untranslated. Anything more goes to standard error.

#include "base/strings.h"
#include "cli/console.h"
#include "cli/jsonreport.h"
#include "cli/runner.h"
#include "plan/recipe.h"
#include "platform/process.h"
#include "tasks/prune/pruneoptions.h"
#include "tasks/prune/pruning.h"

#include <algorithm>
#include <format>
#include <iostream>

namespace tare {
namespace {

using Outcome = RunFile::Outcome;

std::string formatRun(const Run& run, const PruneOptions& options)
{
    Text action = options.trash ? Text::tr("trash") : Text::tr("remove");
    if (options.saveInference)
        action = Text::tr("slim");
    std::vector<std::vector<std::string>> rows;
    for (const RunFile& file : run.files) {
        const bool shrinks = file.isTicked && options.saveInference;
        rows.push_back({"  " + (file.isTicked ? action : Text::tr("keep")).shown(), printable(file.name()),
                        formatBytes(file.bytes()) + (shrinks ? " -> " + formatBytes(file.slimBytes) : ""),
                        explanationOf(file).shown()});
    }
    std::string title = printable(run.folder.string()) + (run.framework.empty() ? "" : " (" + run.framework + ")");
    if (std::ranges::contains(run.files, RunFile::Reason::NotIncluded, &RunFile::reason))
        title += ": " + Text::tr("included with --all").shown();
    return title + "\n" + formatTable(rows);
}

std::string formatPlan(const std::vector<Run>& runs, const PruneOptions& options)
{
    std::string text;
    for (const Run& run : runs)
        text += formatRun(run, options) + "\n\n";
    const auto hasDoubt = [](const Run& run) { return std::ranges::any_of(run.files, isDoubt, &RunFile::reason); };
    if (std::ranges::any_of(runs, hasDoubt))
        text +=
            Text::tr("Some files stay because of a doubt. If you know better, --force lets them go.").shown() + "\n";
    if (std::ranges::none_of(runs, &Run::hasWork))
        return text + Text::tr("There is nothing to do.").shown();
    const Text total = options.trash ? Text::tr("This frees %1, but only once the trash is emptied.")
                                     : Text::tr("This frees %1, and cannot be undone.");
    return text + total.with(formatBytes(bytesFreed(runs, options))).shown();
}

/// Each is printed once, also if this is called again after more were found.
void printRunProblems(const Run& run, std::set<std::string>& printed)
{
    std::vector<Text> lines;
    lines.reserve(run.warnings.size());
    for (const Text& warning : run.warnings)
        lines.push_back(Text::tr("warning: %1: %2").with(run.folder.string(), warning.shown()));
    if (run.problem && run.problem->code != Error::Code::Cancelled)
        lines.push_back(
            Text::tr("error: %1 Nothing more is touched in %2.").with(run.problem->message(), run.folder.string()));
    for (const RunFile& file : run.files) {
        if (file.error)
            lines.push_back(Text::tr("error: %1").with(file.error->message()));
    }
    for (const Text& line : lines) {
        if (printed.insert(line.shown()).second)
            printMessage(line.shown());
    }
}

void printScriptLines(const Run& planned, const Run& done)
{
    for (std::size_t at = 0; at < done.files.size(); ++at) {
        const RunFile& file = done.files[at];
        const std::string path = printable(file.path.string());
        if (file.outcome == Outcome::Removed || file.outcome == Outcome::Trashed) {
            printResult("Removed " + path);
            if (!file.foreign.empty())
                printMessage("  " + describeForeign(file).shown());
        } else if (file.outcome == Outcome::Slimmed) {
            printResult("Saved inference weights for " + path);
            for (const Text& note : file.notes)
                printMessage("  " + note.shown());
        } else if (file.reason == RunFile::Reason::CannotBeSlimmed) {
            printResult("Skipping " + path);
        } else if (planned.files[at].isTicked && !file.error && !done.problem) {
            printMessage(Text::tr("Kept %1: %2").with(file.path.string(), explanationOf(file)).shown());
        }
    }
}

Exit exitFor(const std::vector<Run>& runs)
{
    const auto hasFailed = [](const Run& run) {
        return run.problem || std::ranges::contains(run.files, Outcome::Failed, &RunFile::outcome);
    };
    if (wasInterrupted())
        return Exit::Cancelled;
    return std::ranges::any_of(runs, hasFailed) ? Exit::Failed : Exit::Done;
}

Exit prune(const Arguments& arguments)
{
    if (arguments.positional.size() != 1)
        throw usageError(Text::tr("Give exactly one folder."));
    PruneOptions options = pruneOptionsFrom(givenIn(arguments, For::prune));
    options.force = arguments.has("--force");
    const Path root = arguments.positional.front();
    const bool isJson = arguments.has("--json");
    const bool isDryRun = arguments.has("--dry-run");
    std::vector<Run> runs;
    runWatched(root.string(), [&](JobControl& control) { runs = planPruning(root, options, control); });

    std::set<std::string> printed;
    if (!isDryRun) {
        printMessage(formatPlan(runs, options));
        for (const Run& run : runs)
            printRunProblems(run, printed);
        (isJson ? printMessage : printResult)(std::format("This will {} all the non-latest checkpoints in {}",
                                                          options.saveInference ? "prune" : "remove",
                                                          printable(std::filesystem::canonical(root).string())));
        if (!arguments.has("--yes") && std::ranges::any_of(runs, &Run::hasWork) && !userAgrees(isJson)) {
            if (isJson)
                printResult(pruningJson(runs, options, "declined"));
            return Exit::Done;
        }
    }

    deferInterrupts();
    FreshLinks links(root);
    for (Run& run : runs) {
        const Run planned = run;
        runWatched(run.folder.string(), [&](JobControl& control) { pruneRun(run, options, isDryRun, links, control); });
        if (!isDryRun && !isJson)
            printScriptLines(planned, run);
        printRunProblems(run, printed);
    }
    if (isJson) {
        printResult(pruningJson(runs, options, isDryRun ? "planned" : "done"));
    } else if (isDryRun) {
        printResult(formatPlan(runs, options));
    } else if (std::ranges::any_of(runs, &Run::hasWork)) {
        const Text total = options.trash ? Text::tr("Emptying the trash will free %1.") : Text::tr("Freed %1.");
        printMessage(total.with(formatBytes(bytesFreed(runs, options))).shown());
    }
    return exitFor(runs);
}

} // namespace

Command pruneCommand()
{
    return {
        "prune",
        "DIR [OPTIONS]",
        Text::tr("Remove or slim the older checkpoints of training runs. The latest and the best stay."),
        flagsOf(
            For::prune, {},
            {{"--force", "", "",
              Text::tr("Also take the files that would stay because of a doubt. A damaged latest still stops it.")},
             {"--yes", "-y", "", Text::tr("Do not ask.")},
             {"--dry-run", "", "", Text::tr("Verify the latest checkpoints and show the plan, but change nothing.")}}),

        {"tare prune work_dirs/ --dry-run", "tare prune work_dirs/ --all --keep-last 3 --trash",
         "tare prune work_dirs/ --save-inf --dtype bfloat16 --yes"},
        prune};
}

} // namespace tare
