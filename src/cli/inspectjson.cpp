#include "cli/inspectjson.h"

#include "checkpoint/globals.h"
#include "cli/json.h"
#include "formats/format.h"
#include "models/privacy.h"
#include "plan/accounting.h"

#include <utility>

namespace tare {
namespace {

Json evidenceJson(const EmaEvidence& evidence)
{
    const auto orNull = [](std::optional<double> number) { return number ? Json(*number) : Json(); };
    return {{"updates", orNull(evidence.updates)},
            {"decay", orNull(evidence.decay)},
            {"start_share", orNull(evidence.startShare)},
            {"untrained", evidence.isUntrained}};
}

Json entryJson(const OtherEntries::Row& row)
{
    return {{"path", row.path}, {"value", row.value}, {"private", row.holdsSecret}};
}

Json modelJson(const Overview::ModelSummary& model)
{
    return {{"kind", model.kind.shown()},
            {"parameters", model.parameters},
            {"plain", model.plainPath ? Json(shownPath(*model.plainPath)) : Json()},
            {"ema", listOf(model.emaPaths, shownPath)},
            {"ema_evidence", listOf(model.emaEvidence, evidenceJson)}};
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

Json componentsJson(const Overview& overview)
{
    Json bytesByName = Json::object();
    for (const auto& [component, bytes] : overview.componentBytes)
        bytesByName[nameOf(component)] = bytes;
    return bytesByName;
}

Json privateKeysJson(const Metadata& metadata)
{
    Json keys = Json::array();
    for (const auto& [key, value] : metadata) {
        if (!whatItReveals(key, value).empty())
            keys.push_back(key);
    }
    return keys;
}

/// A NaN, where there is no finite value, is written as null.
Json statisticsJson(const Statistics& statistics)
{
    Json json{{"min", statistics.min},      {"max", statistics.max},
              {"mean", statistics.mean},    {"std", statistics.deviation},
              {"zeros", statistics.zeros},  {"nan", statistics.nan},
              {"inf", statistics.infinite}, {"histogram", statistics.histogram}};
    if (const auto& error = statistics.castError) {
        json["cast_error"] = {{"max_abs", error->maxAbs},
                              {"relative", error->relative},
                              {"overflowing", error->overflowing},
                              {"zeroed", error->zeroed}};
    }
    return json;
}

Json hashesJson(const FileHashes& hashes)
{
    const auto orNull = [](const std::string& hash) { return hash.empty() ? Json() : Json(hash); };
    return {{"sha256", hashes.sha256},
            {"autov1", orNull(hashes.autoV1)},
            {"autov2", hashes.autoV2},
            {"autov3", orNull(hashes.autoV3)}};
}

/// As text: a tree of JSON values for 100,000 tensors would take longer than all else.
void appendTensors(std::string& text, const Checkpoint& checkpoint, const Overview& overview, const Readings& readings)
{
    const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    const auto addText = [&](std::string_view start, std::string_view value) {
        if (std::ranges::all_of(value, isPlain))
            text.append(start).append(1, '"').append(value).push_back('"');
        else
            text.append(start).append(dump(value));
    };
    for (std::size_t at = 0; at < checkpoint.tensors.size(); ++at) {
        const Tensor& tensor = checkpoint.tensors[at].tensor();
        addText(at == 0 ? R"({"path":)" : R"(,{"path":)", checkpoint.tensors[at].path);
        addText(R"(,"dtype":)", nameOf(tensor.dtype));
        text += R"(,"shape":[)";
        for (const char* between = ""; const std::uint64_t size : tensor.shape)
            text.append(std::exchange(between, ",")).append(std::to_string(size));
        addText(R"(],"part":)", nameOf(overview.purposes[at]));
        if (overview.components[at] != Component::None)
            addText(R"(,"component":)", nameOf(overview.components[at]));
        if (tensor.layout != Tensor::Layout::Strided)
            addText(R"(,"layout":)", nameOf(tensor.layout));
        if (!readings.digests.empty())
            text += R"(,"sha256":)" + dump(readings.digests[at].empty() ? Json() : Json(readings.digests[at]));
        if (!readings.statistics.empty())
            text += R"(,"stats":)" + dump(readings.statistics[at].transform(statisticsJson).value_or(Json()));
        text += '}';
    }
}

} // namespace

std::string inspectionJson(const Checkpoint& checkpoint, const Overview& overview, const Readings& readings)
{
    const auto& [digests, statistics, warnings, hashes] = readings;
    Json parts;
    for (const Purpose purpose : {Purpose::Weights, Purpose::Ema, Purpose::Optimizer, Purpose::Other})
        parts[nameOf(purpose)] = overview.purposeBytes[static_cast<std::size_t>(purpose)];
    parts["unused"] = overview.unusedBytes;

    Json json{{"file", checkpoint.name},
              {"format", checkpoint.format->name},
              {"bytes", checkpoint.fileBytes},
              {"parts", parts},
              {"components", componentsJson(overview)},
              {"models", listOf(overview.models, modelJson)},
              {"metadata", checkpoint.metadata},
              {"private_metadata", privateKeysJson(checkpoint.metadata)},
              {"entries", listOf(overview.otherEntries.rows, entryJson)},
              {"globals", globalsWhere(checkpoint, GlobalRisk::Allowed)},
              {"refused_globals", globalsWhere(checkpoint, GlobalRisk::Refused)},
              {"dangerous_globals", globalsWhere(checkpoint, GlobalRisk::Dangerous)},
              {"warnings", listOf(warnings, &Text::shown)},
              {"notes", listOf(checkpoint.notes, &Text::shown)}};
    if (!hashes.empty())
        json["hashes"] = hashes.size() == 1 ? hashesJson(hashes.front().second) : Json();
    if (hashes.size() > 1) {
        json["file_hashes"] = listOf(hashes, [](const auto& file) {
            Json one{{"file", file.first.string()}};
            one.update(hashesJson(file.second));
            return one;
        });
    }
    std::string text = dump(json);
    text.replace(text.size() - 1, 1, R"(,"tensors":[)");
    appendTensors(text, checkpoint, overview, readings);
    return std::move(text) + "]}";
}

} // namespace tare
