#include "checkpoint/globals.h"
#include "checkpoint/strings.h"
#include "cli/console.h"
#include "cli/inspectjson.h"
#include "cli/runner.h"
#include "jobs/measure.h"
#include "plan/accounting.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string placeText(const std::string& path)
{
    return path.empty() ? Text::tr("the top level").shown() : printable(path);
}

void addModelRows(Rows& rows, const Overview::ModelSummary& model)
{
    const std::string none = Text::tr("none").shown();
    std::vector<std::string> emas(model.emaPaths.size());
    std::ranges::transform(model.emaPaths, emas.begin(), placeText);
    rows.push_back({Text::tr("Model").shown(),
                    Text::tr("%1, %2 parameters").with(model.kind.shown(), formatCount(model.parameters)).shown()});
    rows.push_back({"  " + Text::tr("Plain weights").shown(), model.plainPath ? placeText(*model.plainPath) : none});
    rows.push_back({"  " + Text::tr("EMA weights").shown(), emas.empty() ? none : join(emas, ", ")});
}

std::string summary(const Checkpoint& checkpoint, const Overview& overview)
{
    const std::string format = describe(overview.format).shown();
    Rows rows{{Text::tr("File").shown(), printable(checkpoint.name)},
              {Text::tr("Format").shown(), overview.framework.empty()
                                               ? format
                                               : Text::tr("%1, saved by %2").with(format, overview.framework).shown()}};
    for (const Overview::ModelSummary& model : overview.models)
        addModelRows(rows, model);
    if (overview.models.empty())
        rows.push_back({Text::tr("Model").shown(), Text::tr("no weights found").shown()});
    rows.push_back({Text::tr("Size").shown(), formatBytes(overview.fileBytes)});
    const auto addShare = [&](const Text& label, std::uint64_t bytes) {
        const double percent = 100 * static_cast<double>(bytes) / static_cast<double>(overview.fileBytes);
        if (bytes > 0)
            rows.push_back({"  " + label.shown(), std::format("{:9} {:3.0f}%", formatBytes(bytes), percent)});
    };
    for (const Part part : {Part::Weights, Part::Ema, Part::Optimizer, Part::Other})
        addShare(describe(part), overview.partBytes[static_cast<std::size_t>(part)]);
    addShare(Text::tr("unused storage"), overview.unusedBytes);
    return formatTable(rows);
}

Rows globalRows(const Checkpoint& checkpoint)
{
    Rows rows;
    for (const std::string& name : checkpoint.globals) {
        const GlobalRisk risk = riskOf(name);
        const Text refusal = risk == GlobalRisk::Dangerous ? Text::tr("refused by weights_only loading; DANGEROUS")
                                                           : Text::tr("refused by weights_only loading");
        rows.push_back({"  " + printable(name), risk == GlobalRisk::Allowed ? "" : refusal.shown()});
    }
    return rows;
}

Rows metadataRows(const Checkpoint& checkpoint)
{
    constexpr std::size_t longestValue = 200;
    Rows rows;
    for (const auto& [key, value] : checkpoint.metadata)
        rows.push_back({"  " + printable(key),
                        printable(value.substr(0, longestValue)) + (value.size() > longestValue ? "..." : "")});
    return rows;
}

Rows tensorRows(const Checkpoint& checkpoint, const std::vector<std::string>& digests)
{
    Rows rows;
    for (const TensorEntry& entry : checkpoint.tensors) {
        const Tensor& tensor = entry.tensor();
        std::string type(nameOf(tensor.dtype));
        if (tensor.layout != Tensor::Layout::Strided)
            type += std::format(" ({})", nameOf(tensor.layout));
        rows.push_back({"  " + printable(shownPath(entry.path)), formatShape(tensor.shape), type,
                        formatBytes(tensor.bytes()), digests.empty() ? "" : digests[rows.size()]});
    }
    return rows;
}

void printSection(const Text& title, const Rows& rows)
{
    if (!rows.empty())
        printResult(std::format("\n{} ({})\n{}", title.shown(), rows.size(), formatTable(rows)));
}

Exit inspect(const Arguments& arguments)
{
    if (arguments.positional.size() != 1)
        throw usageError(Text::tr("Give exactly one file."));
    const std::string& path = arguments.positional.front();
    return concerning(path, [&] {
        const auto input = openInput(path);
        const Checkpoint& checkpoint = input->checkpoint;
        const Overview overview = overviewOf(checkpoint);
        std::vector<std::string> digests;
        if (arguments.has("--digests"))
            runWatched(path, [&](JobControl& control) { digests = digestsOf(checkpoint, control); });

        printProblems({.input = path, .warnings = warningsAbout(checkpoint)});
        if (arguments.has("--json")) {
            printResult(inspectionJson(checkpoint, overview, digests));
        } else {
            printResult(summary(checkpoint, overview));
            printSection(Text::tr("Code that the pickle names; Tare runs none of it"), globalRows(checkpoint));
            printSection(Text::tr("Metadata"), metadataRows(checkpoint));
            printSection(Text::tr("Tensors"), tensorRows(checkpoint, digests));
        }
        return Exit::Done;
    });
}

} // namespace

Command inspectCommand()
{
    return {
        "inspect",
        "FILE [--digests]",
        Text::tr("Show what a checkpoint holds."),
        {{"--digests", "", "", Text::tr("Also read every tensor, check its CRC, and give the SHA-256 of its values.")}},
        {"tare inspect last.ckpt", "tare inspect sharded-model/ --json --digests"},
        inspect};
}

} // namespace tare
