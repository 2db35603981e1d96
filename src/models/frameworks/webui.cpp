#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {
namespace {

/// For each width of attention, a pair of small networks.
bool isHypernetwork(const Node& root)
{
    return std::ranges::any_of(pairsOf(&root), [](const auto& entry) {
        const auto isNetwork = [](const Node* node) { return node->holdsTensor && node->as<Dict>(); };
        return integerOf(entry.first) && itemsOf(entry.second).size() == 2 &&
               std::ranges::all_of(itemsOf(entry.second), isNetwork);
    });
}

std::optional<Error> refuseHypernetwork(const Checkpoint& checkpoint)
{
    if (!isHypernetwork(*checkpoint.root))
        return std::nullopt;
    return Error(Error::Code::Conflict,
                 Text::tr("It is a hypernetwork of A1111, which needs its nested layout and its settings."),
                 useAsItIs());
}

std::optional<ModelKind> kindInWebUi(const Checkpoint& checkpoint)
{
    if (lookUp(checkpoint.root, "string_to_param"))
        return ModelKind::Embedding;
    return isHypernetwork(*checkpoint.root) ? std::optional(ModelKind::Hypernetwork) : std::nullopt;
}

} // namespace

extern constexpr Framework webuiFramework{
    .name = "A1111",
    .refusesStateDict = refuseHypernetwork,
    .kindOf = kindInWebUi,
    .isOneModel = isHypernetwork,
};

} // namespace tare
