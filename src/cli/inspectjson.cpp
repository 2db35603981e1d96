#include "cli/inspectjson.h"

#include "checkpoint/globals.h"
#include "cli/json.h"
#include "plan/accounting.h"

namespace tare {
namespace {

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

} // namespace tare
