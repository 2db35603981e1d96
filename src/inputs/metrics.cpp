#include "inputs/metrics.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "checkpoint/gather.h"
#include "compute/values.h"
#include "formats/crc.h"
#include "formats/pickle/pythonvalues.h"
#include "inputs/mmenginelog.h"
#include "inputs/trainerfolder.h"
#include "models/frameworks/framework.h"
#include "models/series.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

/// Measured on held-out data first.
constexpr std::array usualNames{"val_loss",  "valid_loss", "validation_loss", "eval_loss", "val_acc", "val_accuracy",
                                "valid_acc", "eval_acc",   "test_loss",       "test_acc",  "top1",    "acc1",
                                "accuracy",  "acc",        "score",           "loss"};

/// Not the best so far, a factor of the loss, or something measured on the training data.
bool isOwnHeldOutScore(std::string_view name)
{
    const auto isOther = [](const std::string& word) {
        return isOneOf(word, {"best", "min", "max", "lowest", "highest", "scale", "weight", "train", "training"});
    };
    return name != "loss" && isBetterLow(name).has_value() && std::ranges::none_of(wordsOf(name), isOther);
}

class MetricList {
public:
    std::vector<Metric> metrics;

    void add(std::string_view name, std::optional<double> value) { addMetric(metrics, name, value); }

    void addFrameworks(const Checkpoint& checkpoint)
    {
        const RunMarks marks = marksOf(checkpoint);
        metrics.append_range(marks.scores.empty() ? laterScoresOf(checkpoint) : marks.scores);
    }

    void addNamed(const std::string& name, const Checkpoint* checkpoint, const std::map<std::string, double>& logged)
    {
        if (checkpoint) {
            add(name, numberOf(findPath(*checkpoint->root, name)));
            add(name, numberOf(lookUp(lookUp(checkpoint->root, "metrics"), name)));
            if (const auto found = checkpoint->metadata.find(name); found != checkpoint->metadata.end())
                add(name, finiteNumber(found->second));
        }
        if (const auto found = logged.find(name); found != logged.end())
            add(name, found->second);
    }
};

std::vector<Metric> allScores(const Checkpoint* checkpoint, const std::map<std::string, double>& logged)
{
    MetricList list;
    std::set<std::string> names(std::from_range, std::views::keys(logged));
    if (checkpoint) {
        list.addFrameworks(*checkpoint);
        names.insert_range(std::views::keys(checkpoint->metadata));
        for (const std::string parent : {"", "metrics", "meta", "log", "stats", "results"}) {
            for (const auto& [key, value] :
                 pairsOf(parent.empty() ? checkpoint->root : lookUp(checkpoint->root, parent))) {
                if (const auto name = textOf(key); name && (!value->tensor || !name->contains('.')))
                    names.insert(childPath(parent, *name));
            }
        }
    }
    for (const std::string& name : names | std::views::filter(isOwnHeldOutScore))
        list.addNamed(name, checkpoint, logged);
    if (list.metrics.empty())
        list.addNamed("loss", checkpoint, logged);
    return std::move(list.metrics);
}

} // namespace

std::optional<Metric> metricOf(const Input& input, const std::string& wanted)
{
    const Path given = input.checkpoint.name;
    const TrainerState state = readTrainerState(isFolder(given) ? given : given.parent_path());
    const std::map<std::string, double>& logged = state.metrics;
    MetricList list;
    list.metrics.append_range(state.selected ? std::vector{*state.selected} : std::vector<Metric>());
    list.addFrameworks(input.checkpoint);
    if (!wanted.empty()) {
        std::erase_if(list.metrics, [&](const Metric& metric) { return metric.name != wanted; });
        list.addNamed(wanted, &input.checkpoint, logged);
    } else {
        for (const char* name : usualNames)
            list.addNamed(name, &input.checkpoint, logged);
    }
    return list.metrics.empty() ? std::nullopt : std::optional(list.metrics.front());
}

std::optional<bool> isBestTheLowest(const Path& folder, const std::vector<double>& scores)
{
    const auto best =
        attempt({}, [&] { return metricOf(*openInput(folder / "model_best.pth.tar"), {}); }).value_or(std::nullopt);
    const auto [lowest, highest] = std::ranges::minmax(scores);
    if (!best || (best->value <= lowest) == (best->value >= highest))
        return std::nullopt;
    return best->value <= lowest;
}

std::vector<Metric> scoresOf(const Checkpoint& checkpoint)
{
    return allScores(&checkpoint, {});
}

std::vector<Metric> scoresOf(const TrainerState& state)
{
    std::vector<Metric> scores = allScores(nullptr, state.metrics);
    if (state.selected)
        scores.insert(scores.begin(), *state.selected);
    return scores;
}

} // namespace tare
