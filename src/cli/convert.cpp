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

#include <algorithm>
#include <thread>

namespace tare {
namespace {

using Status = Report::Status;

/// The values that flags give a setting; none if they leave it to the preset.
Setting::Values flagValues(const Arguments& arguments, const Setting& setting)
{
    const std::string flag = "--" + std::string(setting.key);
    if (setting.kind == Setting::Kind::Switch) {
        const std::string opposite = "--no-" + std::string(setting.key);
        arguments.forbidTogether(flag, opposite);
        if (arguments.has(flag) || arguments.has(opposite))
            return {arguments.has(flag) ? "true" : "false"};
    }
    for (const std::string& word : setting.key == "if-exists" ? setting.words : Setting::Values()) {
        if (arguments.has("--" + word))
            return {word};
    }
    // --precision also takes the values of --part-precision.
    Setting::Values values = arguments.values(setting.key == "part-precision" ? "--precision" : flag);
    if (setting.key == "precision" || setting.key == "part-precision")
        std::erase_if(values,
                      [&](const std::string& value) { return value.contains('=') == (setting.key == "precision"); });
    if (setting.key == "part-precision")
        values.append_range(arguments.values(flag));
    return values;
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

        if (!file.sha256.empty())
            printResult("  SHA-256: " + file.sha256);
    }
    for (const InputFile& file : report.replaced)
        printResult("  " + Text::tr("Replaces %1").with(file.path.string()).shown());
    printResult("  " + join(describeWork(report), "\n  "));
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
            arguments.has("--json") ? printResult(json.text()) : printOutcome(report);
        });
    }
    return Exit::Cancelled;
}

void checkWatchUsage(const Arguments& arguments)
{
    arguments.forbidTogether("--watch", "--output");
    arguments.forbidTogether("--watch", "--dry-run");
    arguments.forbidTogether("--watch", "--force");
    if (arguments.has("--watch") &&
        (arguments.positional.empty() || !std::ranges::all_of(arguments.positional, isFolder)))
        throw usageError(Text::tr("--watch takes folders that exist."));
}

Exit convert(const Arguments& arguments)
{
    ConvertOptions options = convertOptionsFrom(arguments);
    if (arguments.has("--watch") || arguments.has("--save-preset"))
        options.recipe.choice.mustMatch.clear();
    const int parallelJobs = arguments.count("--jobs", JobQueue::defaultParallelJobs);
    checkWatchUsage(arguments);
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

    const std::vector<Found> inputs = inputsFrom(arguments);
    if (inputs.size() != 1 || !inputs.front().isNamed) // among several, some may lack what is to be removed
        options.recipe.choice.mustMatch.clear();
    std::vector<Job> jobs = conversionBatch(inputs, options);
    for (Job& job : jobs)
        job = asAsked(std::move(job), arguments);
    const std::size_t jobCount = jobs.size();

    JobsJson json;
    std::map<Status, std::size_t> tally;
    const Exit exit = runJobs(std::move(jobs), parallelJobs, [&](const Report& result) {
        const Report report = withAdviceFor(arguments, result);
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

ConvertOptions convertOptionsFrom(const Arguments& arguments)
{
    arguments.forbidTogether("--output", "--out-dir");
    arguments.forbidTogether("--overwrite", "--skip-existing");
    const std::optional<std::string> preset = arguments.value("--preset");
    const ConvertOptions start = preset ? loadPreset(*preset) : ConvertOptions();
    ConvertOptions options = start;
    options.recipe.restoreTies = options.recipe.restoreTies || arguments.value("--tied") == "all";
    for (const Setting& setting : allSettings()) {
        if (const Setting::Values values = flagValues(arguments, setting); !values.empty())
            setting.set(options, values);
    }

    options.recipe.choice.mustMatch = removalsBeyond(options.recipe, start.recipe);

    if (arguments.has("--output") && !options.outputFile.has_filename())
        throw usageError(Text::tr("-o names a file; for a folder, use --out-dir."));
    const Format* named = formatForName(options.outputFile);
    if (named && named != options.recipe.format && arguments.has("--format"))
        throw usageError(Text::tr("--format contradicts the extension of %1.").with(options.outputFile.string()));
    options.recipe.format = named ? named : options.recipe.format;
    checkOptions(options);
    return options;
}

Command convertCommand()
{
    return {
        "convert",
        "INPUT... [-o FILE | --out-dir DIR] [OPTIONS]",
        Text::tr("Write a checkpoint's weights as a clean, verified file."),
        {{"--output", "-o", "FILE",
          Text::tr("The output. By default it is STEM[-PART][-PRECISION].safetensors, beside the input.")},
         {"--out-dir", "", "DIR",
          Text::tr("Put the outputs here. An input folder is searched recursively and mirrored.")},
         {"--format", "", "safetensors|torch",
          Text::tr("Also taken from -o's extension. Here and below, the first is the default.")},
         {"--ema", "", "prefer|only|none|keep",
          Text::tr("EMA weights if they are trained; EMA weights or fail; the plain ones; both.")},
         {"--precision", "", "keep|fp32|fp16|bf16|fp8-e4m3|fp8-e5m2",
          Text::tr("Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions.")},
         {"--part-precision", "", "PART=PRECISION",
          Text::tr("Another precision for one part; --precision takes this form too. Repeatable.")},
         {"--scaled", "", "", Text::tr("With fp8: give each linear layer's weight a scale, as ComfyUI loads it.")},
         {"--on-overflow", "", "keep|fail|clamp",
          Text::tr("A tensor too large or too small for it: leave its precision; fail; saturate its values.")},
         weightsOption(),
         {"--include", "", "PATTERN",
          Text::tr("Keep only names that match this glob. Repeatable, like the next three.")},
         {"--exclude", "", "PATTERN", Text::tr("Leave out names that match.")},
         {"--keep-precision", "", "PATTERN", Text::tr("Do not cast names that match.")},
         {"--rename", "", "REGEX=TEXT", Text::tr("Rename keys; \\1 is the first group. The globs see the new names.")},
         {"--clean-aux-bn", "", "", Text::tr("Leave out the auxiliary batch norms of SplitBN training.")},
         {"--tied", "", "all|once", Text::tr("In safetensors, write a tied tensor under every name, or the first.")},
         {"--restore-ties", "", "",
          Text::tr("Write a tie that the metadata only records under every name; --tied all does too.")},
         {"--extract", "", "PART",
          Text::tr("Write one part of a diffusion model: unet, vae, text-encoder, clip-l, clip-g, clip-h or t5.")},
         {"--keep-prefix", "", "", Text::tr("Leave the extracted part its prefix.")},
         {"--remove", "", "PART", Text::tr("Leave a part out. Repeatable.")},
         {"--replace", "", "PART=FILE",
          Text::tr("Take a part from another file, if names and shapes fit. Repeatable.")},
         {"--fix-clip", "", "", Text::tr("Restore CLIP's position_ids, which merging breaks.")},
         {"--wrap", "", "auto|state_dict|none",
          Text::tr("Put torch output under the key state_dict; auto does for Stable Diffusion in a .ckpt.")},
         {"--set-meta", "", "KEY=VALUE", Text::tr("Set an entry of the safetensors metadata. Repeatable.")},
         {"--drop-meta", "", "PATTERN", Text::tr("Leave out the metadata entries whose keys match. Repeatable.")},
         keepMetaOption(),
         {"--drop-private", "", "",
          Text::tr("Also leave out the metadata that tells of the training data, such as its tags.")},
         {"--max-shard-size", "", "SIZE", Text::tr("Write Hugging Face shards and their index: 5GB, 500MB.")},
         {"--hash-name", "", "", Text::tr("Put the start of the file's SHA-256 in its name, as torch.hub checks it.")},
         overwriteOption(),
         forceOption(),
         {"--skip-existing", "", "", Text::tr("Skip an input whose output exists.")},
         {"--jobs", "", "N", Text::tr("How many files to convert at once (2).")},
         {"--watch", "", "", Text::tr("Go on to convert each new checkpoint in the folders, once it is complete.")},
         {"--preset", "", "NAME|FILE", Text::tr("Start from a preset, such as publish-fp16. Flags override it.")},
         {"--no-hash-name", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--no-clean-aux-bn", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--no-scaled", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--no-keep-prefix", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--no-fix-clip", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--no-restore-ties", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--no-drop-private", "", "", Text::tr("Turn off what a preset turns on.")},
         {"--save-preset", "", "FILE",
          Text::tr("Save these options as a preset, also with --dry-run or without an input.")},
         deviceOption(),
         dryRunOption()},
        {"tare convert last.ckpt", "tare convert v1-5.ckpt --precision fp16 --precision vae=fp32",
         "tare convert flux.safetensors --precision fp8-e4m3 --scaled",
         "tare convert llama.pth -o llama/model.safetensors --max-shard-size 5GB",
         "tare convert model_best.pth.tar -o resnet50.pth --hash-name",
         "tare convert runs/ --out-dir release/ --precision bf16"},
        convert};
}

} // namespace tare
