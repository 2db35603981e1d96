#include "checkpoint/paths.h"
#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {
namespace {

/// Other code has an `ema_state_dict` too, unswapped. Only mmengine's counts `steps` beside `module`. Where a salvage
/// has lost either, its message hub still tells.
bool isMmenginesEma(const Node& dict, bool hasMessageHub)
{
    const std::vector<Child> children = childrenOf(dict);
    const auto isWeight = [](const Child& child) { return child.name().starts_with("module."); };
    const auto belongs = [&](const Child& child) {
        return !child.node->holdsTensor || child.name() == "steps" || isWeight(child);
    };
    return (hasMessageHub || (lookUp(&dict, "steps") && std::ranges::any_of(children, isWeight))) &&
           std::ranges::all_of(children, belongs);
}

std::string_view mmenginesPlainKey(const DictBeside& dictAt)
{
    const Node* beside = dictAt("ema_state_dict");
    return beside && dictAt("state_dict") && isMmenginesEma(*beside, dictAt("message_hub")) ? "ema_state_dict" : "";
}

/// With several metrics, each has its own key.
void addMmengineMarks(const Node& root, const std::string& /*fileName*/, RunMarks& marks)
{
    for (const auto& [key, value] : pairsOf(lookUp(lookUp(&root, "message_hub"), "runtime_info"))) {
        if (textOf(key).value_or("").starts_with("best_ckpt"))
            marks.addBest(value);
    }
}

} // namespace

extern const Framework mmengineFramework{
    .name = "mmengine",
    .wrote = [](const Node& root) { return lookUp(&root, "message_hub") != nullptr; },
    .ownsRun = [](const RunListing& run) { return run.names.contains("last_checkpoint"); },
    .keyOfSwappedWeights = mmenginesPlainKey,
    .keyOfEmaCounters = "ema_state_dict",
    .addMarks = addMmengineMarks,
    .latestPointer = "last_checkpoint",
};

} // namespace tare
