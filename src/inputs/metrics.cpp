#include "inputs/metrics.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "checkpoint/gather.h"
#include "compute/values.h"
#include "formats/crc.h"
#include "formats/pickle/pythonvalues.h"
#include "inputs/trainerfolder.h"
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

/// By the words in the name, without their digits: `val/top1_err` has val, top and err.
std::optional<bool> isBetterLow(std::string_view name)
{
    std::optional<bool> answer;
    for (const std::string& word : wordsOf(name)) {
        if (word.ends_with("loss") ||
            isOneOf(word, {"err", "error", "mse", "mae", "rmse", "wer", "cer", "eer", "fid", "lpips", "nll", "ppl",
                           "perplexity", "bpc", "bpd", "epe", "brier", "ece", "crps"}))
            return true;
        if (isOneOf(word, {"acc",  "accuracy", "top",  "prec",  "precision", "recall", "f",
                           "map",  "ap",       "auc",  "auroc", "iou",       "miou",   "dice",
                           "psnr", "ssim",     "bleu", "rouge", "reward",    "score",  "fitness"}))
            answer = false;
    }
    return answer;
}

/// Not the best so far, a factor of the loss, or something measured on the training data.
bool isOwnHeldOutScore(std::string_view name)
{
    const auto isOther = [](const std::string& word) {
        return isOneOf(word, {"best", "min", "max", "lowest", "highest", "scale", "weight", "train", "training"});
    };
    return name != "loss" && isBetterLow(name).has_value() && std::ranges::none_of(wordsOf(name), isOther);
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

class MetricList {
public:
    std::vector<Metric> metrics;

    void add(std::string_view name, std::optional<double> value, std::optional<bool> statedLow = std::nullopt)
    {
        if (value)
            metrics.push_back({std::string(name), *value, statedLow ? statedLow : isBetterLow(name)});
    }

    void addTimm(const Node* root)
    {
        const auto name = textOf(lookUp(root, "metric_name"));
        if (name)
            add(*name, numberOf(lookUp(lookUp(root, "metrics"), *name)));
        const Node* settings = lookUp(root, "args");
        const auto setting = [settings](std::string_view key) {
            return textOf(attribute(settings, key) ? attribute(settings, key) : lookUp(settings, key));
        };
        // Without a validation set it ranks by the training loss, whatever eval_metric says.
        add(setting("val_split") == "" ? "loss" : setting("eval_metric").value_or(name.value_or("metric")),
            numberOf(lookUp(root, "metric")));
    }

    /// A ModelCheckpoint's key spells its settings out. Its current score is that of the last file that entered its
    /// best few, so any other file carries an earlier one's.
    void addLightning(const Node* root, const std::string& fileName)
    {
        for (const auto& [key, state] : pairsOf(lookUp(root, "callbacks"))) {
            const std::string_view settings = textOf(key).value_or("");
            const Node* score = ownRankedScore(root, state, fileName);
            if (!lookUp(state, "best_k_models") && !isLatestName(fileName)) // before 1.6, there is no list
                score = lookUp(state, "current_score");
            if (const auto monitor = textOf(lookUp(state, "monitor"))) {
                add(*monitor, numberOf(score),
                    settings.contains("'mode': '") ? std::optional(settings.contains("'mode': 'min'")) : std::nullopt);
            }
        }
    }

    void addFrameworks(const Checkpoint& checkpoint)
    {
        addTimm(checkpoint.root);
        addLightning(checkpoint.root, Path(checkpoint.name).filename().string());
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

} // namespace

std::optional<double> numberOf(const Node* node)
{
    if (!node)
        return std::nullopt;
    if (const auto* number = node->as<double>())
        return *number;
    if (const auto* number = node->as<std::int64_t>())
        return static_cast<double>(*number);
    const std::optional<Tensor> tensor = node->tensor ? *node->tensor : numpyScalar(*node);
    if (!tensor || !tensor->storage || tensor->elements() != 1 || !isReal(tensor->dtype))
        return std::nullopt;
    std::string bytes(tensor->bytes(), '\0');
    CrcAudit audit;
    readElements(*tensor, 0, bytes, CrcAudit::Reader(audit, {}));
    audit.finish();
    double number = 0;
    widen({tensor->dtype, bytes}, &number);
    return number;
}

std::optional<Metric> metricOf(const Input& input, const std::string& wanted)
{
    const std::map<std::string, double> logged = readTrainerState(input.files.front().path.parent_path()).metrics;
    MetricList list;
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

std::vector<Metric> scoresOf(const Checkpoint* checkpoint, const std::map<std::string, double>& logged)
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

} // namespace tare
