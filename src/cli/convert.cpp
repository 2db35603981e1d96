#include "base/strings.h"
#include "cli/console.h"
#include "cli/jsonreport.h"
#include "cli/runner.h"
#include "formats/naming.h"
#include "jobs/findings.h"
#include "jobs/queue.h"
#include "options/options.h"
#include "options/presets.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "tasks/convert/batch.h"
#include "tasks/convert/watch.h"
#include "tasks/replace/trash.h"

#include <algorithm>
#include <thread>

namespace tare {
namespace {

using Status = Report::Status;

/// --precision also takes the values of --part-precision.
void sortPrecisions(GivenOptions& given)
{
    Option::Values forAll;
    Option::Values forParts;
    for (const std::string& value : given.list("precision"))
        (value.contains('=') ? forParts : forAll).push_back(value);
    forParts.append_range(given.list("part-precision"));
    given.values["precision"] = forAll;
    given.values["part-precision"] = forParts;
    std::erase_if(given.values, [](const auto& pair) { return pair.second.empty(); });
}

ConvertOptions convertOptionsIn(const Arguments& arguments)
{
    GivenOptions given = givenIn(arguments, For::convert);
    sortPrecisions(given);
    given.values.erase("lora-strength");
    for (const auto& strength : arguments.valuesAfter("--lora", "--lora-strength"))
        given.values["lora-strength"].push_back(strength.value_or("1"));
    const std::optional<std::string> preset = arguments.value("--preset");
    ConvertOptions start = preset ? loadPreset(*preset) : ConvertOptions();
    start.recipe.restoreTies = start.recipe.restoreTies || given.value("tied") == "all";

    ConvertOptions options = convertOptionsFrom(given, For::convert, start);
    options.recipe.choice.mustMatch = removalsBeyond(options.recipe, start.recipe);
    if (given.has("output") && options.outputFile.empty())
        throw usageError(Text::tr("Name the output with -o."));
    checkOptions(options);
    return options;
}

std::vector<Found> inputsFrom(const Arguments& arguments, const Recipe& recipe)
{
    if (arguments.positional.empty())
        throw usageError(Text::tr("Give at least one file or folder."));
    std::vector<Found> inputs = findInputs({arguments.positional.begin(), arguments.positional.end()});
    if (!arguments.has("--output"))
        return inputs;
    if (!inputs.empty() && !inputs.front().isNamed)
        std::erase_if(inputs, [&](const Found& input) {
            return skipReasonFor(input, recipe) || isTrainingStateFile(input.path.filename().string());
        });
    if (arguments.positional.size() > 1 || inputs.empty() || (!inputs.front().isNamed && inputs.size() > 1))
        throw usageError(Text::tr("-o takes one model; for more, use --out-dir."));
    inputs.resize(1); // a model's folder may hold checkpoints too
    inputs.front().isNamed = true;
    return inputs;
}

void printRemoval(const Removal& removal, bool isPlanned)
{
    const bool isTrash = removal.disposal == Disposal::Trash;
    const Text planned =
        isTrash ? Text::tr("The original would go to the trash") : Text::tr("The original would be deleted");
    const Text done = isTrash ? Text::tr("The original is in the trash") : Text::tr("The original was deleted");
    printResult("  " + (isPlanned ? planned : done).shown());
    for (const auto& [before, after] : removal.renamed)
        printResult("  " + printable(before.filename().string() + " -> " + after.filename().string()));
}

/// Shows what would be deleted, and holds the jobs to just that.
bool agreesToDelete(std::vector<Job>& jobs, bool isJson)
{
    std::vector<Job> previews = jobs;
    for (Job& preview : previews)
        preview.mode = Job::Mode::Preview;
    std::int64_t count = 0;
    runJobs(std::move(previews), JobQueue::defaultParallelJobs, [&, job = jobs.begin()](const Report& report) mutable {
        if (report.status == Status::Planned) {
            printMessage("  " +
                         printable(report.input.string() + " -> " + report.outputs.front().path.filename().string()));
            *job = asPreviewed(*job, report);
            ++count;
        } else {
            job->refusal = report.error;
            job->skipReason = report.error ? std::nullopt : std::optional(report.skipReason);
        }
        ++job;
    });
    exitIfInterrupted();
    exitOnInterrupt(std::to_underlying(Exit::Cancelled));
    if (count > 0)
        printMessage(
            Text::tr("This deletes %n original(s) for good, each once its replacement is verified.", nullptr, count)
                .shown());
    return count == 0 || userAgrees(isJson);
}

void printOutcome(const Report& report)
{
    if (report.status == Status::Skipped)
        printResult(Text::tr("Skipped %1: %2").with(report.input.string(), report.skipReason.shown()).shown());
    if (report.status != Status::Done && report.status != Status::Planned)
        return;
    for (const Report::OutputFile& file : report.wholeOutputs()) {
        Text line = file.wasThere ? Text::tr("%1 (%2) -> %3 (%4), which was there already")
                                  : Text::tr("%1 (%2) -> %3 (%4), verified");
        if (report.status == Status::Planned)
            line = Text::tr("%1 (%2) would become %3 (%4)");
        printResult(line.with(report.input.string(), formatBytes(report.inputBytes), file.path.string(),
                              formatBytes(file.bytes))
                        .shown());

        if (!file.sha256.empty())
            printResult("  SHA-256: " + file.sha256);
    }
    for (const InputFile& file : report.replaced)
        printResult("  " + Text::tr("Replaces %1").with(file.path.string()).shown());
    for (const Removal& removal : report.removals)
        printRemoval(removal, report.status == Status::Planned);
    printResult("  " + Text::joined(describeWork(report), "\n  ").shown());
    if (report.status == Status::Planned)
        printResult("\n" + formatLedger(*report.ledger));
}

/// With --json, each result is an object of its own, on one line.
Exit watch(const Arguments& arguments, const ConvertOptions& options, int parallelJobs)
{
    FolderWatch watch({arguments.positional.begin(), arguments.positional.end()}, FolderWatch::Existing::Convert);
    deferInterrupts();
    printMessage(Text::tr("Watching for new checkpoints. Ctrl-C ends it.").shown());
    for (; !wasInterrupted(); std::this_thread::sleep_for(FolderWatch::interval)) {
        runJobs(conversionBatch(watch.poll(options)), parallelJobs, [&](const Report& report) {
            watch.noteResult(report);
            printProblems(report);
            JobsJson json;
            json.add(report);
            if (arguments.has("--json"))
                printResult(json.text());
            else if (!arguments.has("--quiet"))
                printOutcome(report);
        });
    }
    return Exit::Cancelled;
}

void checkConvertUsage(const Arguments& arguments, bool isReplacing)
{
    arguments.forbidTogether("--watch", "--output");
    arguments.forbidTogether("--watch", "--dry-run");
    arguments.forbidTogether("--watch", "--force");
    if (isReplacing) {
        arguments.forbidTogether("--replace-original", "--watch");
        arguments.forbidTogether("--replace-original", "--force");
    }
    if (arguments.has("--watch") &&
        (arguments.positional.empty() || !std::ranges::all_of(arguments.positional, isFolder)))
        throw usageError(Text::tr("--watch takes folders that exist."));
}

void printBatchSummary(const std::vector<Found>& inputs, std::map<Status, std::size_t> tally, bool isDryRun)
{
    if (const auto others = std::ranges::count_if(inputs, &Found::isNoCheckpoint); others > 0)
        printResult(Text::tr("Skipped %n file(s) that are no checkpoints.", nullptr, others).shown());
    const Text summary =
        isDryRun ? Text::tr("%1 to convert, %2 skipped, %3 failed.") : Text::tr("%1 converted, %2 skipped, %3 failed.");
    printResult(
        summary.with(tally[Status::Done] + tally[Status::Planned], tally[Status::Skipped], tally[Status::Failed])
            .shown());
}

Exit runBatch(std::vector<Job> jobs, const std::vector<Found>& inputs, const Arguments& arguments, int parallelJobs)
{
    JobsJson json;
    SpaceTotals space;
    std::map<Status, std::size_t> tally;
    auto input = inputs.begin();
    const Exit exit = runJobs(std::move(jobs), parallelJobs, [&](const Report& result) {
        const Report report = withAdviceFor(arguments, result);
        space.add(report);
        if (++tally[report.status] == 1 || report.status != Status::Cancelled)
            printProblems(report);
        if (const bool isListed = !(input++)->isNoCheckpoint; arguments.has("--json"))
            json.add(report);
        else if (isListed && !arguments.has("--quiet"))
            printOutcome(report);
    });
    if (arguments.has("--json")) {
        printResult(json.text());
    } else if (!arguments.has("--quiet")) {
        if (inputs.size() != 1 || inputs.front().isNoCheckpoint)
            printBatchSummary(inputs, tally, arguments.has("--dry-run"));
        if (space.deleted + space.inTrash > 0)
            printResult((arguments.has("--dry-run") ? Text::tr("It would come to: %1.") : Text::tr("In all: %1."))
                            .with(space.describe())
                            .shown());
    }
    return exit;
}

Exit convert(const Arguments& arguments)
{
    ConvertOptions options = convertOptionsIn(arguments);
    if (arguments.has("--watch") || arguments.has("--save-preset"))
        options.recipe.choice.mustMatch.clear();
    const GivenOptions counts{{{"jobs", arguments.values("--jobs")}}};
    const int parallelJobs =
        arguments.has("--jobs") ? static_cast<int>(counts.count("jobs", 1)) : JobQueue::defaultParallelJobs;
    checkConvertUsage(arguments, options.disposal != Disposal::Keep);
    if (const auto file = arguments.value("--save-preset")) {
        savePreset(*file, options, arguments.has("--overwrite"));
        printMessage(Text::tr("Saved the preset %1.").with(*file).shown());
        if (arguments.positional.empty()) {
            if (arguments.has("--json"))
                printResult(JobsJson().text());
            return Exit::Done;
        }
    }
    if (arguments.has("--watch"))
        return watch(arguments, options, parallelJobs);

    const std::vector<Found> inputs = inputsFrom(arguments, options.recipe);
    if (inputs.size() != 1 || !inputs.front().isNamed) // among several, some may lack what is to be removed
        options.recipe.choice.mustMatch.clear();
    std::vector<Job> jobs = conversionBatch(inputs, options);
    for (Job& job : jobs)
        job = asAsked(std::move(job), arguments);
    const bool asks = options.disposal == Disposal::Delete && !arguments.has("--yes") && !arguments.has("--dry-run");
    if (asks && !agreesToDelete(jobs, arguments.has("--json"))) {
        for (Job& job : jobs)
            job.skipReason = Text::tr("The answer was no.");
    }
    return runBatch(std::move(jobs), inputs, arguments, parallelJobs);
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        "INPUT... [-o FILE | -o DIR/ | --out-dir DIR] [OPTIONS]",
        Text::tr("Write a checkpoint's weights as a clean, verified file or model folder."),
        flagsOf(
            For::convert, {},
            {forceFlag(),
             {"--yes", "-y", "", Text::tr("Do not ask before deleting originals.")},
             {"--quiet", "-q", "", Text::tr("Print only warnings and errors.")},
             {"--jobs", "", "N", Text::tr("How many files to convert at once (2).")},
             {"--watch", "", "", Text::tr("Go on to convert each new checkpoint in the folders, once it is complete.")},
             {"--preset", "", "NAME|FILE", Text::tr("Start from a preset, such as publish-fp16. Flags override it.")},
             {"--save-preset", "", "FILE",
              Text::tr("Save these options as a preset, also with --dry-run or without an input.")},
             dryRunFlag()}),

        {"tare convert last.ckpt", "tare convert v1-5.ckpt --precision fp16 --precision vae=fp32",
         "tare convert flux.safetensors --precision fp8-e4m3 --scaled",
         "tare convert run/checkpoint-900 -o release/ --precision bf16",
         "tare convert base/ --lora run/checkpoint-900 -o merged/",
         "tare convert model_best.pth.tar -o resnet50.pth --hash-name",
         "tare convert runs/ --out-dir release/ --precision bf16",
         "tare convert models/ --preset save-space --replace-original trash"},
        convert};
}

} // namespace tare
