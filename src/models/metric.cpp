#include "models/metric.h"

#include "base/strings.h"
#include "models/series.h"

namespace tare {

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

void addMetric(std::vector<Metric>& metrics, std::string_view name, std::optional<double> value,
               std::optional<bool> statedLow)
{
    if (value)
        metrics.push_back({std::string(name), *value, statedLow ? statedLow : isBetterLow(name)});
}

} // namespace tare
