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
    for (const Report::OutputFile& file : report.wholeOutputs()) {
        const Text line = report.status == Report::Status::Done ? Text::tr("Wrote %1 (%2), verified")
                                                                : Text::tr("Would write %1 (%2)");
        printResult(line.with(file.path.string(), formatBytes(file.bytes)).shown());
    }
    printResult("  " + Text::joined(describeWork(report), "\n  ").shown());
}

Exit average(const Arguments& arguments)
{
    AverageOptions options = averageOptionsFrom(givenIn(arguments, For::average));
    options.inputs.assign(arguments.positional.begin(), arguments.positional.end());
    readRatios(arguments, options);
    Job job;
    runWatched({}, [&](JobControl& control) { job = averageJob(options, control); });
    if (job.refusal && (job.refusal->code == Error::Code::Usage || job.input.empty()))
        throw Error(*job.refusal);
    return runOneJob(std::move(job), arguments, printAverage);
}

} // namespace

Command averageCommand()
{
    return {"average",
            "INPUT... -o FILE|DIR/ [--ratios R,R...] [--best N | --last N] [OPTIONS]",
            Text::tr("Average the weights of several checkpoints of one model."),
            flagsOf(For::average, {}, {forceFlag(), dryRunFlag()}),

            {"tare average epoch_8.pth epoch_9.pth epoch_10.pth -o soup.safetensors",
             "tare average output/train/ --best 5 -o average.pth", "tare average run/ --last 3 -o release/",
             "tare average a.safetensors b.safetensors --ratios 0.7,0.3 -o merge.safetensors"},
            average};
}

} // namespace tare
