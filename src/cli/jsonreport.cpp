#include "cli/jsonreport.h"

#include "checkpoint/globals.h"
#include "plan/accounting.h"

#include <nlohmann/json.hpp>

namespace tare {
namespace {

using Json = nlohmann::ordered_json;

/// ASCII only, so that no name from a file reaches a terminal raw.
std::string dump(const Json& json)
{
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

template<class Range, class ToJson> Json listOf(const Range& range, const ToJson& toJson)
{
    Json list = Json::array();
    for (const auto& item : range)
        list.push_back(std::invoke(toJson, item));
    return list;
}

Json toJson(const Error& error)
{
    return {{"code", error.codeName()},
            {"file", error.file},
            {"cause", error.cause.shown()},
            {"remedy", error.remedy.shown()}};
}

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
    if (const auto found = report.counts.find(row.name); found != report.counts.end()) {
        const ValueCounts& counts = found->second;
        json.update({{"nan", counts.nan},
                     {"infinite", counts.infinite},
                     {"clamped", counts.overflowing},
                     {"zeroed", counts.zeroed}});
    }
    return json;
}

Json modelJson(const Overview::ModelSummary& model)
{
    return {{"kind", model.kind.shown()},
            {"parameters", model.parameters},
            {"plain", model.plainPath ? Json(shownPath(*model.plainPath)) : Json()},
            {"ema", listOf(model.emaPaths, shownPath)}};
}

Json globalsWhere(const Checkpoint& checkpoint, GlobalRisk atLeast)
{
    Json names = Json::array();
    for (const std::string& name : checkpoint.globals) {
        if (riskOf(name) >= atLeast)
            names.push_back(name);
    }
    return names;
}

} // namespace

std::string errorJson(const Error& error)
{
    return dump({{"error", toJson(error)}});
}

std::string inspectionJson(const Checkpoint& checkpoint, const Overview& overview,
                           const std::vector<std::string>& digests)
{
    Json tensors = Json::array();
    for (std::size_t at = 0; at < checkpoint.tensors.size(); ++at) {
        const Tensor& tensor = checkpoint.tensors[at].tensor();
        Json json{{"path", checkpoint.tensors[at].path},
                  {"dtype", nameOf(tensor.dtype)},
                  {"shape", tensor.shape},
                  {"part", nameOf(overview.parts[at])}};
        if (tensor.layout != Tensor::Layout::Strided)
            json["layout"] = nameOf(tensor.layout);
        if (!digests.empty())
            json["sha256"] = digests[at].empty() ? Json() : Json(digests[at]);
        tensors.push_back(std::move(json));
    }
    Json parts;
    for (const Part part : {Part::Weights, Part::Ema, Part::Optimizer, Part::Other})
        parts[nameOf(part)] = overview.partBytes[static_cast<std::size_t>(part)];
    parts["unused"] = overview.unusedBytes;

    Json json{{"file", checkpoint.name},
              {"format", nameOf(checkpoint.format)},
              {"bytes", checkpoint.fileBytes},
              {"parts", parts},
              {"models", listOf(overview.models, modelJson)},
              {"metadata", checkpoint.metadata},
              {"globals", globalsWhere(checkpoint, GlobalRisk::Allowed)},
              {"refused_globals", globalsWhere(checkpoint, GlobalRisk::Refused)},
              {"dangerous_globals", globalsWhere(checkpoint, GlobalRisk::Dangerous)},
              {"warnings", listOf(warningsAbout(checkpoint), &Text::shown)}};
    json["tensors"] = std::move(tensors);
    return dump(json);
}

void JobsJson::add(const Report& report)
{
    constexpr std::array statuses{"done", "planned", "skipped", "failed", "cancelled"};
    constexpr std::array takenNames{"plain", "ema", "both"};
    Json json{{"input", report.input.string()},
              {"status", statuses[static_cast<std::size_t>(report.status)]},
              {"input_bytes", report.inputBytes},
              {"outputs", Json::array()},
              {"warnings", listOf(report.warnings, &Text::shown)}};
    if (report.error)
        json["error"] = toJson(*report.error);
    if (report.status == Report::Status::Skipped)
        json["reason"] = report.skipReason.shown();
    if (report.status == Report::Status::Done || report.status == Report::Status::Planned) {
        json["outputs"] = listOf(report.outputs, [](const Report::OutputFile& file) {
            return Json{{"path", file.path.string()},
                        {"bytes", file.bytes},
                        {"sha256", file.sha256.empty() ? Json() : Json(file.sha256)}};
        });
        json["weights"] = {{"path", shownPath(report.ledger->weightsPath)},
                           {"taken", takenNames[static_cast<std::size_t>(report.ledger->taken)]}};
        json["entries"] = listOf(report.ledger->rows, [&report](const LedgerRow& row) { return rowJson(row, report); });
    }
    m_jobs += (m_jobs.empty() ? "" : ",") + dump(json);
}

} // namespace tare
