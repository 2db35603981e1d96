#include "checkpoint/strings.h"
#include "cli/console.h"
#include "cli/jsonreport.h"
#include "cli/runner.h"
#include "folders/batch.h"
#include "folders/naming.h"
#include "jobs/findings.h"
#include "jobs/queue.h"
#include "plan/patterns.h"

namespace tare {
namespace {

using Status = Report::Status;

constexpr std::string_view precisions = "keep|fp32|fp16|bf16|fp8-e4m3|fp8-e5m2";

Container containerFrom(const Arguments& arguments)
{
    const auto flag =
        arguments.choice<Container>("--format", {{"safetensors", Container::Safetensors}, {"torch", Container::Torch}});
    const std::string output = arguments.value("--output").value_or("");
    const auto named = containerForExtension(splitName(Path(output).filename().string()).extension);
    if (named && *named != flag && arguments.has("--format"))
        throw usageError(Text::tr("--format contradicts the extension of %1.").with(output));
    return named.value_or(flag);
}

std::optional<DType> precisionFrom(const Arguments& arguments)
{
    const std::string name = arguments.value("--precision").value_or("keep");
    if (name != "keep" && !precisionNamed(name))
        throw Arguments::invalidValue("--precision", name, precisions);
    return precisionNamed(name);
}

std::vector<Rename> renamesFrom(const Arguments& arguments)
{
    std::vector<Rename> renames;
    for (const std::string& rule : arguments.values("--rename")) {
        const std::size_t equals = rule.rfind('='); // the last, since an expression may hold "(?="
        if (equals == std::string::npos || equals == 0)
            throw Arguments::invalidValue("--rename", rule, "REGEX=TEXT");
        renames.push_back({rule.substr(0, equals), rule.substr(equals + 1)});
    }
    const Renamer checked(renames);
    return renames;
}

ConvertOptions optionsFrom(const Arguments& arguments)
{
    arguments.forbidTogether("--output", "--out-dir");
    arguments.forbidTogether("--overwrite", "--skip-existing");
    ConvertOptions options{
        .recipe = {.container = containerFrom(arguments),
                   .ema = arguments.choice<EmaChoice>("--ema", {{"prefer", EmaChoice::Prefer},
                                                                {"only", EmaChoice::Only},
                                                                {"none", EmaChoice::None},
                                                                {"keep", EmaChoice::Keep}}),
                   .precision = precisionFrom(arguments),
                   .onOverflow = arguments.choice<OverflowPolicy>("--on-overflow", {{"keep", OverflowPolicy::Keep},
                                                                                    {"fail", OverflowPolicy::Fail},
                                                                                    {"clamp", OverflowPolicy::Clamp}}),
                   .tied =
                       arguments.choice<TiedPolicy>("--tied", {{"all", TiedPolicy::All}, {"once", TiedPolicy::Once}}),
                   .weights = arguments.value("--weights"),
                   .include = arguments.values("--include"),
                   .exclude = arguments.values("--exclude"),
                   .keepPrecision = arguments.values("--keep-precision"),
                   .renames = renamesFrom(arguments),
                   .cleanAuxBn = arguments.has("--clean-aux-bn")},
        .outputFile = arguments.value("--output").value_or(""),
        .outputFolder = arguments.value("--out-dir").value_or(""),
        .hashName = arguments.has("--hash-name"),
        .device = deviceFrom(arguments)};
    if (arguments.has("--overwrite") || arguments.has("--skip-existing"))
        options.ifExists = arguments.has("--overwrite") ? IfExists::Overwrite : IfExists::Skip;
    if (arguments.has("--output") && !options.outputFile.has_filename())
        throw usageError(Text::tr("-o names a file; for a folder, use --out-dir."));
    return options;
}

std::vector<Found> inputsFrom(const Arguments& arguments)
{
    if (arguments.positional.empty())
        throw usageError(Text::tr("Give at least one file or folder."));
    std::vector<Found> inputs = findInputs({arguments.positional.begin(), arguments.positional.end()});
    if (!arguments.has("--output"))
        return inputs;
    if (arguments.positional.size() > 1 || inputs.empty() || !inputs.front().isNamed)
        throw usageError(Text::tr("-o takes one file or one sharded model; for more, use --out-dir."));
    inputs.resize(1); // a model's folder may hold other things too
    return inputs;
}

void printOutcome(const Report& report)
{
    if (report.status == Status::Skipped)
        printResult(Text::tr("Skipped %1: %2").with(report.input.string(), report.skipReason.shown()).shown());
    if (report.status != Status::Done && report.status != Status::Planned)
        return;
    for (const Report::OutputFile& file : report.outputs) {
        Text line = file.wasThere ? Text::tr("%1 (%2) -> %3 (%4), which was there already")
                                  : Text::tr("%1 (%2) -> %3 (%4), verified");
        if (report.status == Status::Planned)
            line = Text::tr("%1 (%2) would become %3 (%4)");
        printResult(line.with(report.input.string(), formatBytes(report.inputBytes), file.path.string(),
                              formatBytes(file.bytes))
                        .shown());
        if (file.replaces)
            printResult("  " + Text::tr("Replaces the file of that name").shown());
        if (!file.sha256.empty())
            printResult("  SHA-256: " + file.sha256);
    }
    printResult("  " + join(describeWork(report), "\n  "));
    if (report.status == Status::Planned)
        printResult("\n" + formatLedger(*report.ledger));
}

Exit convert(const Arguments& arguments)
{
    const ConvertOptions options = optionsFrom(arguments);
    const int parallelJobs = arguments.count("--jobs", JobQueue::defaultParallelJobs);
    std::vector<Job> jobs = conversionBatch(inputsFrom(arguments), options);
    for (Job& job : jobs)
        job.mode = arguments.has("--dry-run") ? Job::Mode::DryRun : Job::Mode::Write;
    const std::size_t jobCount = jobs.size();

    JobsJson json;
    std::map<Status, std::size_t> tally;
    const Exit exit = runJobs(std::move(jobs), parallelJobs, [&](const Report& report) {
        if (++tally[report.status] == 1 || report.status != Status::Cancelled)
            printProblems(report);
        if (arguments.has("--json"))
            json.add(report);
        else
            printOutcome(report);
    });
    if (arguments.has("--json")) {
        printResult(json.text());
    } else if (jobCount != 1) {
        const Text summary = arguments.has("--dry-run") ? Text::tr("%1 to convert, %2 skipped, %3 failed.")
                                                        : Text::tr("%1 converted, %2 skipped, %3 failed.");
        printResult(
            summary.with(tally[Status::Done] + tally[Status::Planned], tally[Status::Skipped], tally[Status::Failed])
                .shown());
    }
    return exit;
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        "INPUT... [-o FILE | --out-dir DIR] [OPTIONS]",
        Text::tr("Write a checkpoint's weights as a clean, verified file."),
        {{"--output", "-o", "FILE",
          Text::tr("The output. By default it is STEM[-PRECISION].safetensors, beside the input.")},
         {"--out-dir", "", "DIR",
          Text::tr("Put the outputs here. An input folder is searched recursively and mirrored.")},
         {"--format", "", "safetensors|torch",
          Text::tr("Also taken from -o's extension. Here and below, the first is the default.")},
         {"--ema", "", "prefer|only|none|keep",
          Text::tr("EMA weights if there are any; EMA weights or fail; the plain ones; both.")},
         {"--precision", "", precisions,
          Text::tr("Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions.")},
         {"--on-overflow", "", "keep|fail|clamp",
          Text::tr("A tensor that does not fit: leave its precision; fail; saturate its values.")},
         weightsOption(),
         {"--include", "", "PATTERN",
          Text::tr("Keep only names that match this glob. Repeatable, like the next three.")},
         {"--exclude", "", "PATTERN", Text::tr("Leave out names that match.")},
         {"--keep-precision", "", "PATTERN", Text::tr("Do not cast names that match.")},
         {"--rename", "", "REGEX=TEXT", Text::tr("Rename keys; \\1 is the first group. The globs see the new names.")},
         {"--clean-aux-bn", "", "", Text::tr("Leave out the auxiliary batch norms of SplitBN training.")},
         {"--tied", "", "all|once", Text::tr("In safetensors, write a tied tensor under every name, or the first.")},
         {"--hash-name", "", "", Text::tr("Put the start of the file's SHA-256 in its name, as torch.hub checks it.")},
         overwriteOption(),
         {"--skip-existing", "", "", Text::tr("Skip an input whose output exists.")},
         {"--jobs", "", "N", Text::tr("How many files to convert at once (2).")},
         deviceOption(),
         dryRunOption()},
        {"tare convert last.ckpt", "tare convert v1-5.ckpt --precision fp16 --keep-precision 'first_stage_model.*'",
         "tare convert model_best.pth.tar -o resnet50.pth --hash-name",
         "tare convert runs/ --out-dir release/ --precision bf16"},
        convert};
}

} // namespace tare
