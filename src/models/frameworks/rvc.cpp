#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {
namespace {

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

std::optional<Error> refuseVoiceModel(const Checkpoint& checkpoint)
{
    if (!isVoiceModel(checkpoint))
        return std::nullopt;
    return Error(Error::Code::Conflict,
                 Text::tr("It is a voice model, whose program builds the network from the config beside the weights."),
                 useAsItIs());
}

} // namespace

extern constexpr Framework rvcFramework{
    .name = "RVC",
    .refusesStateDict = refuseVoiceModel,
};

} // namespace tare
