#include "folders/metrics.h"

#include "checkpoint/gather.h"
#include "checkpoint/numbers.h"
#include "checkpoint/strings.h"
#include "compute/values.h"
#include "folders/runmarks.h"
#include "folders/series.h"
#include "formats/crc.h"
#include "formats/pythonvalues.h"

#include <algorithm>

namespace tare {
namespace {

/// Measured on held-out data first.
constexpr std::array usualNames{"val_loss",  "valid_loss", "validation_loss", "eval_loss", "val_acc", "val_accuracy",
                                "valid_acc", "eval_acc",   "test_loss",       "test_acc",  "top1",    "acc1",
                                "accuracy",  "acc",        "score",           "loss"};

/// By the words in the name, without their digits: `val/top1_err` has val, top and err.
std::optional<bool> isBetterLow(std::string_view name)
{
    std::string letters = lowerCase(name);
    std::ranges::replace_if(letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    std::optional<bool> answer;
    for (const std::string_view word : split(letters, ' ')) {
        if (word.ends_with("loss") || isOneOf(word, {"err", "error", "mse", "mae", "rmse", "wer", "cer", "eer", "fid",
                                                     "lpips", "nll", "ppl", "perplexity", "bpc", "bpd", "epe"}))
            return true;
        if (isOneOf(word, {"acc",  "accuracy", "top",  "prec",  "precision", "recall", "f",
                           "map",  "ap",       "auc",  "auroc", "iou",       "miou",   "dice",
                           "psnr", "ssim",     "bleu", "rouge", "reward",    "score",  "fitness"}))
            answer = false;
    }
    return answer;
}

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
        const Node* evaluated = attribute(settings, "eval_metric");
        add(textOf(evaluated ? evaluated : lookUp(settings, "eval_metric")).value_or(name.value_or("metric")),
            numberOf(lookUp(root, "metric")));
    }

    /// A ModelCheckpoint's key spells its settings out. Its current score is that of the last file that it ranked, so
    /// in last.ckpt, or in a file that another one ranks, it may be an earlier epoch's.
    void addLightning(const Node* root, const std::string& fileName)
    {
        const auto first = std::ssize(metrics);
        for (const auto& [key, state] : pairsOf(lookUp(root, "callbacks"))) {
            const std::string_view settings = textOf(key).value_or("");
            const auto monitor = textOf(lookUp(state, "monitor"));
            const std::optional<double> score = numberOf(lookUp(state, "current_score"));
            const bool ranksIt = std::ranges::any_of(pairsOf(lookUp(state, "best_k_models")), [&](const auto& model) {
                return recordedBaseName(textOf(model.first).value_or("")) == fileName;
            });
            if (!monitor || !score || (!ranksIt && isLatestName(fileName)))
                continue;
            add(*monitor, score,
                settings.contains("'mode': '") ? std::optional(settings.contains("'mode': 'min'")) : std::nullopt);
            if (ranksIt)
                std::rotate(metrics.begin() + first, metrics.end() - 1, metrics.end());
        }
    }
};

} // namespace

std::optional<Metric> metricOf(const Input& input, const std::string& wanted)
{
    const Checkpoint& checkpoint = input.checkpoint;
    MetricList list;
    list.addTimm(checkpoint.root);
    list.addLightning(checkpoint.root, input.files.front().path.filename().string());
    if (!wanted.empty())
        std::erase_if(list.metrics, [&](const Metric& metric) { return metric.name != wanted; });

    const std::map<std::string, double> logged = trainerMetrics(input.files.front().path.parent_path());
    const std::vector<std::string> names =
        wanted.empty() ? std::vector<std::string>(usualNames.begin(), usualNames.end()) : std::vector{wanted};
    for (const std::string& name : names) {
        list.add(name, numberOf(findPath(*checkpoint.root, name)));
        list.add(name, numberOf(lookUp(lookUp(checkpoint.root, "metrics"), name)));
        if (const auto found = checkpoint.metadata.find(name); found != checkpoint.metadata.end())
            list.add(name, finiteNumber(found->second));
        if (const auto found = logged.find(name); found != logged.end())
            list.add(name, found->second);
    }
    return list.metrics.empty() ? std::nullopt : std::optional(list.metrics.front());
}

} // namespace tare
