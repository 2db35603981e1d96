#include "cli/jsonreport.h"

#include "cli/json.h"
#include "plan/repair/salvage.h"

namespace tare {
namespace {

Json rowJson(const LedgerRow& row, const Report& report)
{
    Json json{{"path", row.path}, {"fate", nameOf(row.fate)}};
    if (row.dtype) {
        json["dtype"] = nameOf(*row.dtype);
        json["shape"] = row.shape;
    }
    if (!isWritten(row.fate))
        return json;
    json["name"] = row.name;
    if (row.dtype)
        json["output_dtype"] = nameOf(row.outputType);
    if (row.error)
        json["cast_error"] = {{"max_abs", row.error->maxAbs}, {"relative", row.error->relative}};
    if (row.outputShape)
        json["output_shape"] = *row.outputShape;
    if (row.change)
        json["change"] = {{"relative", row.change->relative ? Json(*row.change->relative) : Json()},
                          {"kept", row.change->kept}};
    if (const auto found = report.counts.find(row.name); found != report.counts.end()) {
        const ValueCounts& counts = found->second;
        json.update({{"nan", counts.nan},
                     {"infinite", counts.infinite},
                     {"clamped", counts.overflowing},
                     {"zeroed", counts.zeroed}});
    }
    return json;
}

Json subnetJson(const Subnet& subnet)
{
    const auto layerJson = [](const Subnet::Layer& layer) {
        return Json{{"name", layer.name}, {"channels", layer.channels}, {"full_channels", layer.fullChannels}};
    };
    return {{"channel_cfg", subnet.channelFile},
            {"parameters", subnet.parameters},
            {"layers", listOf(subnet.layers, layerJson)}};
}

Json referenceJson(const Reference& reference)
{
    return {{"name", reference.name}, {"new_name", reference.newName.empty() ? Json() : Json(reference.newName)}};
}

Json ingredientJson(const Ingredient& ingredient)
{
    const bool isTaken = ingredient.leftOut.empty();
    return {{"file", ingredient.file},
            {"taken", isTaken},
            {"share", ingredient.share},
            {"metric", ingredient.metric ? Json(*ingredient.metric) : Json()},
            {"metric_name", ingredient.metric ? Json(ingredient.metricName) : Json()},
            {isTaken ? "weights" : "reason", (isTaken ? ingredient.weights : ingredient.leftOut).shown()}};
}

Json runFileJson(const RunFile& file, const PruneOptions& options)
{
    constexpr std::array outcomes{"kept", "removed", "trashed", "slimmed", "failed"};
    const char* removal = options.trash ? "trash" : "remove";
    const char* action = options.saveInference ? "slim" : removal;
    Json json{{"path", file.path.string()},
              {"bytes", file.bytes()},
              {"fate", file.isTicked ? action : "keep"},
              {"reason", nameOf(file.reason)},
              {"explanation", explanationOf(file).shown()},
              {"foreign", listOf(file.foreign, [](const Path& path) { return path.string(); })},
              {"outcome", outcomes[static_cast<std::size_t>(file.outcome)]}};
    if (file.isTicked && options.saveInference)
        json["output_bytes"] = file.slimBytes;
    if (file.error)
        json["error"] = toJson(*file.error);
    return json;
}

void addResults(Json& json, const Report& report)
{
    constexpr std::array takenNames{"plain", "ema", "both"};
    json["outputs"] = listOf(report.outputs, [](const Report::OutputFile& file) {
        return Json{{"path", file.path.string()},
                    {"bytes", file.bytes},
                    {"sha256", file.sha256.empty() ? Json() : Json(file.sha256)}};
    });
    if (report.ledger->isConversion) {
        json["weights"] = {{"path", shownPath(report.ledger->weightsPath)},
                           {"taken", takenNames[static_cast<std::size_t>(report.ledger->taken)]}};
    } else if (report.ledger->subnets.empty()) {
        json["references"] = listOf(report.ledger->references, referenceJson);
    } else {
        json["subnets"] = listOf(report.ledger->subnets, subnetJson);
    }
    json["notes"] = listOf(report.ledger->remarks.notes, &Text::shown);
    if (!report.ledger->ingredients.empty())
        json["inputs"] = listOf(report.ledger->ingredients, ingredientJson);
    if (report.folder) {
        json["folder"] = report.folder->string();
        json["files"] = listOf(report.ledger->files, [](const FileRow& file) {
            return Json{{"path", file.name}, {"fate", nameOf(file.fate)}};
        });
    }
    for (const Removal& removal : report.removals) {
        const auto renameJson = [](const auto& names) {
            return Json{{"from", names.first.string()}, {"to", names.second.string()}};
        };
        json["original"] = {{"fate", removal.disposal == Disposal::Trash ? "trash" : "delete"},
                            {"bytes", removal.bytes},
                            {"sidecars_renamed", listOf(removal.renamed, renameJson)}};
    }
    if (const std::optional<double> error = report.ledger->relativeError())
        json["relative_error"] = *error;
    if (report.ledger->changeKept)
        json["change_kept"] = *report.ledger->changeKept;
    if (report.ledger->isSalvage)
        json["lost"] = lostIn(*report.ledger);
    json["entries"] = listOf(report.ledger->rows, [&report](const LedgerRow& row) { return rowJson(row, report); });
}

} // namespace

std::string errorJson(const Error& error)
{
    return dump({{"error", toJson(error)}});
}

std::string pruningJson(const std::vector<Run>& runs, const PruneOptions& options, std::string_view status)
{
    const auto runJson = [&options](const Run& run) {
        Json json{{"folder", run.folder.string()},
                  {"framework", run.framework.empty() ? Json() : Json(run.framework)},
                  {"included", run.isIncluded},
                  {"files", listOf(run.files, [&options](const RunFile& file) { return runFileJson(file, options); })},
                  {"warnings", listOf(run.warnings, &Text::shown)}};
        if (run.problem)
            json["error"] = toJson(*run.problem);
        return json;
    };
    return dump({{"status", status}, {"bytes_freed", bytesFreed(runs, options)}, {"runs", listOf(runs, runJson)}});
}

void JobsJson::add(const Report& report)
{
    constexpr std::array statuses{"done", "planned", "skipped", "failed", "cancelled"};
    Json json{{"input", report.input.string()},
              {"status", statuses[static_cast<std::size_t>(report.status)]},
              {"input_bytes", report.inputBytes},
              {"outputs", Json::array()},
              {"warnings", listOf(report.warnings, &Text::shown)}};
    if (report.error)
        json["error"] = toJson(*report.error);
    if (report.status == Report::Status::Skipped)
        json["reason"] = report.skipReason.shown();
    if (report.status == Report::Status::Done || report.status == Report::Status::Planned)
        addResults(json, report);
    m_jobs += (m_jobs.empty() ? "" : ",") + dump(json);
}

} // namespace tare
