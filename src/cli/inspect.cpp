#include "base/strings.h"
#include "checkpoint/globals.h"
#include "cli/console.h"
#include "cli/inspectjson.h"
#include "cli/runner.h"
#include "formats/format.h"
#include "jobs/measure/measure.h"
#include "jobs/measure/ranks.h"
#include "models/privacy.h"
#include "plan/accounting.h"
#include "plan/recipe.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

namespace tare {
namespace {

constexpr std::string_view precisions = "fp32|fp16|bf16|fp8-e4m3|fp8-e5m2";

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
    for (std::size_t at = 0; at < emas.size(); ++at) {
        if (const Text said = model.emaEvidence[at].verdict(); !said.empty())
            rows.push_back({"", (emas.size() > 1 ? emas[at] + ": " : "") + said.shown()});
    }
}

std::string summary(const Checkpoint& checkpoint, const Overview& overview)
{
    const std::string format = overview.format->title().shown();
    Rows rows{{Text::tr("File").shown(), printable(checkpoint.name)},
              {Text::tr("Format").shown(), overview.framework.empty()
                                               ? format
                                               : Text::tr("%1, saved by %2").with(format, overview.framework).shown()}};
    for (const Overview::ModelSummary& model : overview.models)
        addModelRows(rows, model);
    if (overview.models.empty())
        rows.push_back({Text::tr("Model").shown(), Text::tr("no weights found").shown()});
    rows.push_back({Text::tr("Size").shown(), formatBytes(overview.fileBytes)});
    const auto addShare = [&](const Text& label, std::uint64_t bytes, const char* indent = "  ") {
        const double percent = 100 * static_cast<double>(bytes) / static_cast<double>(overview.fileBytes);
        if (bytes > 0)
            rows.push_back({indent + label.shown(), std::format("{:9} {:3.0f}%", formatBytes(bytes), percent)});
    };
    for (const Purpose purpose : {Purpose::Weights, Purpose::Ema, Purpose::Optimizer, Purpose::Other}) {
        addShare(describe(purpose), overview.purposeBytes[static_cast<std::size_t>(purpose)]);
        for (const auto& [component, bytes] : overview.componentBytes) {
            if (purpose == Purpose::Weights)
                addShare(describe(component), bytes, "    ");
        }
    }
    addShare(Text::tr("unused storage"), overview.unusedBytes);
    for (const Text& note : checkpoint.notes)
        rows.push_back({Text::tr("Note").shown(), note.shown()});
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

Rows otherRows(const OtherEntries& entries)
{
    Rows rows;
    for (const OtherEntries::Row& row : entries.rows)
        rows.push_back({"  " + printable(row.path), printable(row.value)});
    if (entries.unlisted > 0)
        rows.push_back({std::format("  (+{})", entries.unlisted), ""});
    return rows;
}

Rows privateRows(const Checkpoint& checkpoint, const OtherEntries& entries)
{
    Rows rows;
    for (const OtherEntries::Row& row : entries.rows) {
        if (row.holdsSecret)
            rows.push_back({"  " + printable(row.path), Text::tr("It holds a path or a token.").shown()});
    }
    for (const auto& [key, value] : checkpoint.metadata) {
        if (const Text revealed = whatItReveals(key, value); !revealed.empty())
            rows.push_back({"  " + printable(key), revealed.shown()});
    }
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

std::string numberText(double value)
{
    return std::isnan(value) ? "-" : std::format("{:.6g}", value);
}

std::vector<std::string> statisticsRow(const std::string& path, const Statistics& found)
{
    std::vector<std::string> row{"  " + printable(shownPath(path))};
    for (const double value : {found.min, found.max, found.mean, found.deviation})
        row.push_back(numberText(value));
    for (const std::uint64_t count : {found.zeros, found.nan, found.infinite})
        row.push_back(std::to_string(count));
    if (const auto& error = found.castError) {
        row.insert(row.end(), {numberText(error->maxAbs), numberText(error->relative),
                               std::to_string(error->overflowing), std::to_string(error->zeroed)});
    }
    return row;
}

void printStatistics(const Checkpoint& checkpoint, const Readings& readings, bool withErrors)
{
    std::vector<Text> heads{Text::tr("Tensor"),    Text::tr("Minimum"), Text::tr("Maximum"), Text::tr("Mean"),
                            Text::tr("Deviation"), Text::tr("Zeros"),   Text::tr("NaN"),     Text::tr("Infinite")};
    if (withErrors) {
        heads.insert(heads.end(), {Text::tr("Largest error"), Text::tr("Relative error"), Text::tr("Overflowing"),
                                   Text::tr("Become zero")});
    }
    Rows rows(1);
    std::ranges::transform(heads, std::back_inserter(rows.front()), &Text::shown);
    rows.front().front().insert(0, "  ");
    for (std::size_t at = 0; at < readings.statistics.size(); ++at) {
        if (const auto& found = readings.statistics[at])
            rows.emplace_back(statisticsRow(checkpoint.tensors[at].path, *found)).resize(heads.size());
    }
    if (rows.size() > 1)
        printResult(std::format("\n{} ({})\n{}", Text::tr("Statistics").shown(), rows.size() - 1, formatTable(rows)));
}

void printHashes(const Path& file, const FileHashes& hashes)
{
    Rows rows{{"  SHA-256", hashes.sha256},
              {"  AutoV1", hashes.autoV1},
              {"  AutoV2", hashes.autoV2},
              {"  AutoV3", hashes.autoV3}};
    std::erase_if(rows, [](const auto& row) { return row.back().empty(); });
    printResult(
        std::format("\n{}\n{}", Text::tr("Hashes of %1").with(file.filename().string()).shown(), formatTable(rows)));
}

void printSection(const Text& title, const Rows& rows)
{
    if (!rows.empty())
        printResult(std::format("\n{} ({})\n{}", title.shown(), rows.size(), formatTable(rows)));
}

std::optional<DType> precisionFrom(const Arguments& arguments)
{
    const std::optional<std::string> name = arguments.value("--precision");
    if (!name)
        return std::nullopt;
    if (!arguments.has("--stats"))
        throw usageError(Text::tr("--precision needs --stats."));
    if (!precisionNamed(*name))
        throw Arguments::invalidValue("--precision", *name, precisions);
    return precisionNamed(*name);
}

struct Request {
    bool digests = false;
    bool statistics = false;
    std::optional<DType> precision;
    Device device = Device::Auto;
};

Readings readingsOf(const Checkpoint& checkpoint, const Request& request)
{
    Readings readings{.warnings = remarksAbout(checkpoint).warnings};
    if (const auto purpose = namedAsPart(checkpoint.name))
        readings.warnings.push_back(Text::tr("%1").with(purpose->explanation()));
    if (request.digests)
        runWatched(checkpoint.name, [&](JobControl& control) { readings.digests = digestsOf(checkpoint, control); });
    if (request.statistics) {
        const std::vector<std::size_t> all =
            std::ranges::to<std::vector>(std::views::iota(0UZ, checkpoint.tensors.size()));
        runWatched(checkpoint.name, [&](JobControl& control) {
            control.device = request.device;
            readings.statistics = statisticsOf(checkpoint, all, request.precision, control);
            if (!control.deviceWarning.empty())
                readings.warnings.push_back(control.deviceWarning);
        });
    }
    return readings;
}

Exit inspect(const Arguments& arguments)
{
    if (arguments.positional.size() != 1)
        throw usageError(Text::tr("Give exactly one file."));
    const std::string& path = arguments.positional.front();
    const Request request{arguments.has("--digests"), arguments.has("--stats"), precisionFrom(arguments),
                          convertOptionsFrom(givenIn(arguments, For::inspect), For::inspect).device};
    return concerning(path, [&] {
        requireDevice(request.device);
        // Never freed: the process is about to end, and freeing a large index takes a while.
        static const Input* const input = openInput(path).release();
        const Checkpoint& checkpoint = input->checkpoint;
        const Overview overview = overviewOf(checkpoint);
        Readings readings = readingsOf(checkpoint, request);
        for (const InputFile& file :
             std::span(input->files).first(arguments.has("--hashes") ? input->files.size() : 0)) {
            runWatched(file.path.string(), [&](JobControl& control) {
                readings.hashes.emplace_back(file.path, hashesOf(file.path, control));
            });
        }

        printProblems({.input = path, .warnings = readings.warnings});
        if (arguments.has("--json")) {
            printResult(inspectionJson(checkpoint, overview, readings));
        } else {
            printResult(summary(checkpoint, overview));
            for (const auto& [file, hashes] : readings.hashes)
                printHashes(file, hashes);
            printSection(Text::tr("Code that the pickle names; Tare runs none of it"), globalRows(checkpoint));
            printSection(Text::tr("Metadata"), metadataRows(checkpoint));
            printSection(Text::tr("Other entries"), otherRows(overview.otherEntries));
            printSection(Text::tr("Metadata that may be private"), privateRows(checkpoint, overview.otherEntries));
            printSection(Text::tr("Tensors"), tensorRows(checkpoint, readings.digests));
            printStatistics(checkpoint, readings, request.precision.has_value());
        }
        return Exit::Done;
    });
}

} // namespace

Command inspectCommand()
{
    return {"inspect",
            "FILE [--digests] [--hashes] [--stats [--precision P]]",
            Text::tr("Show what a checkpoint holds."),
            flagsOf(For::inspect,
                    {{"--digests", "", "",
                      Text::tr("Also read every tensor, check its CRC, and give the SHA-256 of its values.")},
                     {"--hashes", "", "",
                      Text::tr("Also give the file's SHA-256, and the AutoV1, V2 and V3 that model sites use.")},
                     {"--stats", "", "",
                      Text::tr("Also read every tensor, and give its range, mean, deviation, zeros, NaN and inf.")},
                     {"--precision", "", std::string(precisions),
                      Text::tr("With --stats: the error that a cast to this precision would cause.")}}),
            {"tare inspect last.ckpt", "tare inspect sharded-model/ --json --digests",
             "tare inspect last.ckpt --stats --precision fp16"},
            inspect};
}

} // namespace tare
