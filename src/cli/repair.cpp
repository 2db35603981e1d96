#include "base/strings.h"
#include "checkpoint/globals.h"
#include "cli/console.h"
#include "cli/runner.h"
#include "jobs/findings.h"
#include "tasks/repair/repairjob.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

std::vector<Move> movesFrom(const Arguments& arguments)
{
    std::vector<Move> moves;
    for (const std::string& rule : arguments.values("--move")) {
        const std::size_t equals = rule.find('=');
        if (equals == std::string::npos || equals == 0 || !isDottedName(rule.substr(equals + 1)))
            throw Arguments::invalidValue("--move", rule, "old.module=new.module");
        const Move move{rule.substr(0, equals), rule.substr(equals + 1)};
        if (std::ranges::contains(moves, move.from, &Move::from) && !std::ranges::contains(moves, move))
            throw usageError(Text::tr("%1 is moved to two places.").with(move.from));
        moves.push_back(move);
    }
    return moves;
}

void printRepair(const Report& report)
{
    const Report::OutputFile& file = report.outputs.front();
    if (report.status == Report::Status::Done) { // the script's own line
        printResult(std::format("Done fixing ckpt:  {} to:  {}", printable(report.input.string()),
                                printable(file.path.string())));
    } else {
        printResult(Text::tr("Would write %1 (%2)").with(file.path.string(), formatBytes(file.bytes)).shown());
    }
    std::vector<Text> lines = describeWork(report);
    std::vector<std::string> needed;
    for (const Reference& reference : report.ledger->references) {
        if (!reference.newName.empty() && riskOf(reference.newName) != GlobalRisk::Allowed)
            needed.push_back(reference.newName);
    }
    if (!needed.empty())
        lines.push_back(Text::tr("It loads with weights_only=False, and imports: %1").with(formatNames(needed, 200)));
    printResult("  " + Text::joined(lines, "\n  ").shown());
}

void printSalvage(const Report& report)
{
    const Report::OutputFile& file = report.outputs.front();
    const Text line = report.status == Report::Status::Done ? Text::tr("%1 (%2) -> %3 (%4), verified")
                                                            : Text::tr("%1 (%2) would become %3 (%4)");
    printResult(
        line.with(report.input.string(), formatBytes(report.inputBytes), file.path.string(), formatBytes(file.bytes))
            .shown());
    for (const Text& note : report.ledger->remarks.notes)
        printResult("  " + note.shown());
    Ledger lost = *report.ledger;
    std::erase_if(lost.rows, [](const LedgerRow& row) { return isWritten(row.fate); });
    if (!lost.rows.empty())
        printResult(std::format("\n{} ({})\n{}", Text::tr("Lost").shown(), lost.rows.size(), formatLedger(lost)));
}

Exit repair(const Arguments& arguments)
{
    if (arguments.positional.size() != 1)
        throw usageError(Text::tr("Give exactly one file."));
    RepairOptions options = repairOptionsFrom(arguments.positional.front(), givenIn(arguments, For::repair));
    options.recipe.moves = movesFrom(arguments);

    if (arguments.has("--output") && !options.output.has_filename())
        throw usageError(Text::tr("-o names a file, not a folder."));
    Job job = repairJob(options);
    if (job.refusal)
        throw Error(*job.refusal);
    return runOneJob(std::move(job), arguments, options.salvage ? printSalvage : printRepair);
}

} // namespace

Command repairCommand()
{
    return {"repair",
            "FILE [-o FILE] [--move OLD=NEW]... [--drop PATH]... [--salvage]",
            Text::tr("Mend a checkpoint that no longer loads because its classes moved, or salvage a damaged one."),
            flagsOf(For::repair, {}, {forceFlag(), dryRunFlag()}),

            {"tare repair states-500000.ckpt", "tare repair model.pt --move models.net=my_package.vision.net",
             "tare repair last.ckpt --drop optimizer_states --drop callbacks", "tare repair --salvage half.ckpt"},
            repair};
}

} // namespace tare
