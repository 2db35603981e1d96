#include "models/programs.h"

#include <algorithm>

namespace tare {
namespace {

bool isYolo(const Checkpoint& checkpoint)
{
    return std::ranges::any_of(checkpoint.globals, [](const std::string& name) {
        return name.starts_with("ultralytics.nn.") || name.starts_with("models.yolo.");
    });
}

/// For each width of attention, a pair of small networks.
bool isHypernetwork(const Checkpoint& checkpoint)
{
    return std::ranges::any_of(pairsOf(checkpoint.root), [](const auto& entry) {
        const auto isNetwork = [](const Node* node) { return node->holdsTensor && node->as<Dict>(); };
        return integerOf(entry.first) && itemsOf(entry.second).size() == 2 &&
               std::ranges::all_of(itemsOf(entry.second), isNetwork);
    });
}

/// RVC and GPT-SoVITS build the network from `config`.
bool isVoiceModel(const Checkpoint& checkpoint)
{
    const Node* weights = lookUp(checkpoint.root, "weight");
    const Node* config = lookUp(checkpoint.root, "config");
    const auto has = [&checkpoint](const char* key) { return lookUp(checkpoint.root, key) != nullptr; };
    return weights && weights->holdsTensor && weights->as<Dict>() && config &&
           (config->as<Sequence>() || lookUp(config, "model") ||
            std::ranges::any_of(std::array{"info", "sr", "f0"}, has));
}

} // namespace

std::optional<Error> uselessAsStateDict(const Checkpoint& checkpoint)
{
    const Text keep = Text::tr("Use the file as it is: that program loads no other form of it.");
    if (isYolo(checkpoint)) {
        return Error(
            Error::Code::Conflict,
            Text::tr(
                "It is a YOLO model. Ultralytics and YOLOv5 load only the whole pickled network, not bare weights."),
            !lookUp(checkpoint.root, "optimizer")
                ? keep
                : Text::tr("\"tare repair --drop optimizer\" makes a smaller file that they load. For other formats, "
                           "use their own export."));
    }
    if (isHypernetwork(checkpoint)) {
        return Error(Error::Code::Conflict,
                     Text::tr("It is a hypernetwork of A1111, which needs its nested layout and its settings."), keep);
    }
    if (isVoiceModel(checkpoint)) {
        return Error(
            Error::Code::Conflict,
            Text::tr("It is a voice model, whose program builds the network from the config beside the weights."),
            keep);
    }
    return std::nullopt;
}

} // namespace tare
