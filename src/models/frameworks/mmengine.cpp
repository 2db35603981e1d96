#include "models/frameworks/mmengine.h"
#include "base/strings.h"
#include "checkpoint/paths.h"
#include "models/frameworks/framework.h"
#include "models/peek.h"
#include "models/series.h"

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
    const Validations validations = validationsIn(root);
    for (const auto& [name, values, isLow] : validations.series) {
        if (const std::vector<double> last = peekValues(values, 1, values.elements() - 1);
            validations.isLastOwn && !last.empty())
            addMetric(marks.scores, name, last.front(), isLow);
    }
}

/// The best file is named after its metric.
bool isChosenBy(const std::string& metric, const Node* messages)
{
    std::string start = "best_" + metric + "_";
    std::ranges::replace(start, '/', '_');
    return std::ranges::any_of(pairsOf(messages), [&](const auto& pair) {
        const std::string name = recordedBaseName(textOf(pair.second).value_or(""));
        return textOf(pair.first).value_or("").starts_with("best_ckpt") &&
               (name.starts_with(start + "epoch") || name.starts_with(start + "iter"));
    });
}

/// The best so far lies at one end of the values so far.
std::optional<bool> directionOf(const std::string& metric, const Tensor& history, const Node* messages)
{
    const std::optional<double> best = numberOf(lookUp(messages, "best_score_" + metric)).or_else([&] {
        return numberOf(lookUp(messages, "best_score"));
    });
    const std::vector<double> values = peekValues(history, 100'000);
    if (!best || values.empty() || std::ranges::min(values) == std::ranges::max(values))
        return std::nullopt;
    return *best - std::ranges::min(values) < std::ranges::max(values) - *best;
}

} // namespace

Validations validationsIn(const Node& root)
{
    const Node* messages = lookUp(lookUp(&root, "message_hub"), "runtime_info");
    Validations found{.isLastOwn = textOf(lookUp(messages, "loop_stage")) == "val"};
    std::vector<Validations::Series> others;
    for (const auto& [key, buffer] : pairsOf(lookUp(lookUp(&root, "message_hub"), "log_scalars"))) {
        const std::string logged = Child{key}.name();
        const Node* history = attribute(buffer, "_log_history");
        if (!logged.starts_with("val/") || logged.ends_with("time") || !history || !history->tensor ||
            history->tensor->elements() == 0)
            continue;
        const std::string name = logged.substr(4);
        if (isChosenBy(name, messages))
            found.series.push_back({name, *history->tensor, isBetterLow(name).or_else([&] {
                                        return directionOf(name, *history->tensor, messages);
                                    })});
        else if (isBetterLow(name))
            others.push_back({name, *history->tensor, isBetterLow(name)});
    }
    if (found.series.empty())
        found.series = std::move(others);
    return found;
}

extern constexpr Framework mmengineFramework{
    .name = "mmengine",
    .wrote = [](const Node& root) { return lookUp(&root, "message_hub") != nullptr; },
    .ownsRun = [](const RunListing& run) { return run.names.contains("last_checkpoint"); },
    .keyOfSwappedWeights = mmenginesPlainKey,
    .keyOfEmaCounters = "ema_state_dict",
    .addMarks = addMmengineMarks,
    .latestPointer = "last_checkpoint",
    .loader = "load_checkpoint",
};

} // namespace tare
