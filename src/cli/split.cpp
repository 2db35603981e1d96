#include "base/strings.h"
#include "cli/console.h"
#include "cli/runner.h"
#include "tasks/split/splitjob.h"

#include <format>

namespace tare {
namespace {

/// The script's own line goes to standard output, and anything more to standard error.
void printSplit(const Report& report)
{
    const bool isDone = report.status == Report::Status::Done;
    for (std::size_t at = 0; at < report.outputs.size(); ++at) {
        const Subnet& subnet = report.ledger->subnets[at];
        const Text line = isDone ? Text::tr("%1 -> %2 (%3, %4 parameters), verified")
                                 : Text::tr("%1 would become %2 (%3, %4 parameters)");
        (isDone ? printMessage
                : printResult)(line.with(subnet.channelFile, report.outputs[at].path.string(),
                                         formatBytes(report.outputs[at].bytes), formatCount(subnet.parameters))
                                   .shown());
    }
    for (const Text& note : report.ledger->remarks.notes)
        printMessage(note.shown());
    if (isDone) {
        printResult(std::format("Successfully split the original checkpoint `{}` to {} different checkpoints.",
                                printable(report.input.string()), report.outputs.size()));
    }
}

Exit runSplit(const Arguments& arguments)
{
    if (arguments.positional.empty() || arguments.positional.size() > 2)
        throw usageError(
            Text::tr("Give the checkpoint, or the config and then the checkpoint, before --channel-cfgs."));
    const Path config = arguments.positional.size() == 2 ? arguments.positional.front() : "";
    SplitOptions options = splitOptionsFrom(arguments.positional.back(), givenIn(arguments, For::split));

    if (!config.empty())
        File::openForReading(config); // a mistyped name should not pass unnoticed
    if (options.channelFiles.empty())
        options.channelFiles = findChannelFiles(options.checkpoint, config);
    return runOneJob(splitJob(options), arguments, printSplit);
}

} // namespace

Command splitCommand()
{
    return {"split",
            "[CONFIG] CHECKPOINT [--channel-cfgs FILE...] [OPTIONS]",
            Text::tr("Split a slimmable supernet of mmrazor 0.x into checkpoint_1.pth, checkpoint_2.pth and so on."),
            flagsOf(For::split, {}, {forceFlag(), dryRunFlag()}),

            {"tare split latest.pth --output-dir subnets/",
             "tare split config.py latest.pth --channel-cfgs 530M.yaml 320M.yaml 220M.yaml"},
            runSplit};
}

} // namespace tare
