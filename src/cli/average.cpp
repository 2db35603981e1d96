#include "base/numbers.h"
#include "base/strings.h"
#include "cli/console.h"
#include "cli/runner.h"
#include "jobs/findings.h"
#include "tasks/average/averagejob.h"

#include <format>

namespace tare {
namespace {

/// The ratios are separated by commas or by spaces, so inputs that follow them arrive among them.
void readRatios(const Arguments& arguments, AverageOptions& options)
{
    const bool expectsInputs = options.inputs.empty();
    for (const std::string& word : arguments.values("--ratios")) {
        const std::vector<std::string_view> parts = split(word, ',');
        const auto isNumber = [](std::string_view part) { return finiteNumber(part).has_value(); };
        if (std::ranges::all_of(parts, isNumber) && (!expectsInputs || options.inputs.empty())) {
            for (const std::string_view part : parts)
                options.ratios.push_back(finiteNumber(part).value_or(0));
        } else if (expectsInputs && !options.ratios.empty()) {
            options.inputs.emplace_back(word);
        } else {
            throw Arguments::invalidValue("--ratios", word, "0.7,0.3");
        }
    }
}

AverageOptions averageOptionsFrom(const Arguments& arguments)
{
    if (!Path(arguments.value("--output").value_or("")).has_filename())
        throw usageError(Text::tr("Name the output file with -o."));
    AverageOptions options{.inputs = {arguments.positional.begin(), arguments.positional.end()},
                           .metric = arguments.value("--metric").value_or(""),
                           .output = convertOptionsFrom(arguments)};
    readRatios(arguments, options);
    if (arguments.has("--best"))
        options.best = static_cast<std::size_t>(arguments.count("--best", 1));
    else if (arguments.has("--metric") || arguments.has("--prefer"))
        throw usageError(Text::tr("--metric and --prefer need --best."));
    if (arguments.has("--prefer"))
        options.isBetterLow = arguments.choice<bool>("--prefer", {{"low", true}, {"high", false}});
    return options;
}

void printAverage(const Report& report)
{
    std::vector<std::vector<std::string>> rows;
    for (const Ingredient& one : report.ledger->ingredients) {
        const bool isTaken = one.leftOut.empty();
        rows.push_back({isTaken ? std::format("{:6.1f}%", 100 * one.share) : "", printable(one.file),
                        one.metric ? std::format("{} {:.6g}", printable(one.metricName), *one.metric) : "",
                        (isTaken ? one.weights : Text::tr("left out: %1").with(one.leftOut.shown())).shown()});
    }
    printResult(formatTable(rows));
    for (const Report::OutputFile& file : report.outputs) {
        const Text line = report.status == Report::Status::Done ? Text::tr("Wrote %1 (%2), verified")
                                                                : Text::tr("Would write %1 (%2)");
        printResult(line.with(file.path.string(), formatBytes(file.bytes)).shown());
    }
    printResult("  " + join(describeWork(report), "\n  "));
}

Exit average(const Arguments& arguments)
{
    const AverageOptions options = averageOptionsFrom(arguments);
    Job job;
    runWatched({}, [&](JobControl& control) { job = averageJob(options, &control); });
    if (job.refusal && (job.refusal->code == Error::Code::Usage || job.input.empty()))
        throw Error(*job.refusal);
    return runOneJob(std::move(job), arguments, printAverage);
}

} // namespace

Command averageCommand()
{
    return {
        "average",
        "INPUT... -o FILE [--ratios R,R...] [--best N] [OPTIONS]",
        Text::tr("Average the weights of several checkpoints of one model."),
        {{"--output", "-o", "FILE", Text::tr("The output. Its extension chooses the format.")},
         {"--ratios", "", "R,R...", Text::tr("A weighted merge: one number for each input, such as 0.7,0.3 or 2,1,1.")},
         {"--best", "", "N", Text::tr("Take only the N best, by the metric that each has stored.")},
         {"--metric", "", "NAME", Text::tr("The metric to go by: a name such as val_loss, or a path.")},
         {"--prefer", "", "low|high", Text::tr("Which end is the best. By default a loss is better low.")},
         {"--ema", "", "prefer|only|none|keep",
          Text::tr("EMA weights if they are trained; EMA weights or fail; the plain ones; both.")},
         weightsOption(),
         {"--precision", "", "keep|fp32|fp16|bf16", Text::tr("Write another dtype than the inputs'.")},
         {"--format", "", "safetensors|torch", Text::tr("The format, if the extension does not tell.")},
         {"--include", "", "PATTERN", Text::tr("Keep only names that match this glob. Repeatable, like the next two.")},
         {"--exclude", "", "PATTERN", Text::tr("Leave out names that match.")},
         {"--rename", "", "REGEX=TEXT", Text::tr("Rename keys; \\1 is the first group. The globs see the new names.")},
         {"--hash-name", "", "", Text::tr("Put the start of the file's SHA-256 in its name, as torch.hub checks it.")},
         keepMetaOption(),
         overwriteOption(),
         forceOption(),
         deviceOption(),
         dryRunOption()},
        {"tare average epoch_8.pth epoch_9.pth epoch_10.pth -o soup.safetensors",
         "tare average output/train/ --best 5 -o average.pth",
         "tare average a.safetensors b.safetensors --ratios 0.7,0.3 -o merge.safetensors"},
        average};
}

} // namespace tare
