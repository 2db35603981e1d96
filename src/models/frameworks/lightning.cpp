#include "base/numbers.h"
#include "checkpoint/paths.h"
#include "models/frameworks/framework.h"
#include "models/peek.h"
#include "models/series.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

bool isLightnings(const Node& root)
{
    return lookUp(&root, "pytorch-lightning_version") != nullptr;
}

/// A number in a ModelCheckpoint's key, which spells its settings out.
double settingInKey(std::string_view key, std::string_view name)
{
    const std::size_t at = key.find(std::format("'{}': ", name));
    key.remove_prefix(at == std::string_view::npos ? key.size() : at + name.size() + 4);
    return finiteNumber(key.substr(0, key.find_first_of(",}"))).value_or(0);
}

/// The entry of a ModelCheckpoint's best few that is this file, or was saved at the same step.
const Node* ownRankedScore(const Node* root, const Node* callback, const std::string& fileName)
{
    const std::optional<std::int64_t> step = integerOf(lookUp(root, "global_step"));
    const Node* found = nullptr;
    for (const auto& [path, score] : pairsOf(lookUp(callback, "best_k_models"))) {
        const std::string name = recordedBaseName(textOf(path).value_or(""));
        if (name == fileName)
            return score;
        const auto series = name.contains("step=") && !isLatestName(fileName) ? seriesOf(name) : std::nullopt;
        if (series && step && std::cmp_equal(series->count[1], *step))
            found = score;
    }
    return found;
}

/// Its current score is that of the last file that entered its best few, so any other file carries an earlier one's.
void addCallbackScore(const Node& root, std::string_view key, const Node* state, const std::string& fileName,
                      RunMarks& marks)
{
    const Node* score = ownRankedScore(&root, state, fileName);
    if (!lookUp(state, "best_k_models") && !isLatestName(fileName)) // before 1.6, there is no list
        score = lookUp(state, "current_score");
    if (const auto monitor = textOf(lookUp(state, "monitor"))) {
        addMetric(marks.scores, *monitor, numberOf(score),
                  key.contains("'mode': '") ? std::optional(key.contains("'mode': 'min'")) : std::nullopt);
    }
}

void addLightningMarks(const Node& root, const std::string& fileName, RunMarks& marks)
{
    for (const auto& [key, state] : pairsOf(lookUp(&root, "callbacks"))) {
        const std::string name = Child{key}.name();
        addCallbackScore(root, name, state, fileName, marks);
        marks.addBest(lookUp(state, "best_model_path"));
        for (const auto& [path, score] : pairsOf(lookUp(state, "best_k_models")))
            marks.rankings[name].insert(recordedBaseName(textOf(path).value_or("")));
        if (!textOf(lookUp(state, "monitor")) &&
            recordedBaseName(textOf(lookUp(state, "best_model_path")).value_or("")) == fileName) {
            marks.epochsToNext = settingInKey(name, "every_n_epochs");
            marks.stepsToNext = settingInKey(name, "every_n_train_steps");
        }
    }
    marks.addBest(lookUp(&root, "checkpoint_callback_best_model_path"));
    // With `save_weights_only`, it leaves its callbacks out.
    if (isLightnings(root) && !lookUp(&root, "callbacks"))
        marks.mayBeRanked = true;
}

bool isLightningRun(const RunListing& run)
{
    const auto isItsName = [](const std::string& name) { return name == "last.ckpt" || name.contains("epoch="); };
    return run.extension == ".ckpt" && std::ranges::any_of(run.names, isItsName);
}

} // namespace

extern constexpr Framework lightningFramework{
    .name = "Lightning",
    .wrote = isLightnings,
    .ownsRun = isLightningRun,
    .keyOfSwappedWeights = [](const DictBeside& dictAt) -> std::string_view {
        return dictAt("current_model_state") ? "current_model_state" : "";
    },
    .keyOfEmaCounters = "averaging_state",
    .addMarks = addLightningMarks,
    .loader = "load_from_checkpoint",
};

} // namespace tare
