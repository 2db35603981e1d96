#include "models/vocabulary.h"

#include "base/globs.h"
#include "base/strings.h"

#include <algorithm>

namespace tare {
namespace {

/// Splits at anything that is not a letter, and where a capital follows a small letter.
bool hasWord(std::string_view key, std::initializer_list<std::string_view> words)
{
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::size_t start = 0;
    for (std::size_t at = 0; at <= key.size(); ++at) {
        const bool isLetter = at < key.size() && (isSmall(key[at]) || isCapital(key[at]));
        if (isLetter && (at == start || !isCapital(key[at]) || !isSmall(key[at - 1])))
            continue;
        const std::string_view word = key.substr(start, at - start);
        if (std::ranges::any_of(words, [word](std::string_view wanted) {
                return wanted.size() == word.size() && wanted == lowerCase(word);
            }))
            return true;
        start = isLetter ? at : at + 1;
    }
    return false;
}

bool isMoment(std::string_view name)
{
    return isOneOf(name, {"exp_avg", "exp_avg_sq", "max_exp_avg_sq", "exp_avg_sq_row", "exp_avg_sq_col", "exp_inf",
                          "momentum_buffer", "square_avg", "acc_delta", "next_m", "next_v"});
}

/// `fc.weight.exp_avg` and `state.0.exp_avg` are an optimizer's; `norm.exp_avg` is a module's own buffer.
bool isFlattenedOptimizerState(std::string_view key)
{
    if (!isMoment(lastPart(key)))
        return key.starts_with("optimizer.state.");
    const std::vector<std::string_view> parts = split(key, '.');
    return parts.size() == 1 || isOneOf(parts[parts.size() - 2], {"weight", "bias"}) ||
           parts.front().starts_with("optim") || parts.front() == "state";
}

bool isRandomState(std::string_view key, const Node& value)
{
    if (value.as<Sequence>())
        return hasWord(key, {"rng", "random", "seed"});
    if (const Tensor* tensor = value.tensor.get(); tensor && !isFloat(tensor->dtype)) {
        // A random permutation or projection is a buffer of the model.
        const bool isBytes = tensor->dtype == DType::UInt8 && tensor->shape.size() == 1;
        const bool isState = isBytes || tensor->elements() == 1 || hasWord(key, {"state", "states"});
        return hasWord(key, {"rng"}) || (isState && hasWord(key, {"random", "seed"}));
    }
    return pairsOf(&value).size() < 8 && lookUp(&value, "python") && lookUp(&value, "numpy");
}

bool holdsOptimizerState(const Node& value)
{
    constexpr std::size_t mostFields = 16; // a larger dict is not one parameter's state
    const auto pairs = pairsOf(&value);
    const auto isMomentTensor = [](const auto& pair) {
        return pair.second->tensor && isMoment(textOf(pair.first).value_or(""));
    };
    return attribute(&value, "param_groups") ||
           (pairs.size() <= mostFields &&
            (lookUp(&value, "param_groups") || std::ranges::any_of(pairs, isMomentTensor)));
}

} // namespace

Role roleOf(std::string_view key, const Node& value)
{
    if (isFlattenedOptimizerState(key) || (!value.tensor && holdsOptimizerState(value)))
        return Role::Optimizer;
    // A tensor, or anything with a dotted name, is a model's entry whatever words it contains.
    if (value.tensor || key.contains('.'))
        return key.contains('.') || !isRandomState(key, value) ? Role::Data : Role::Training;
    if (key == "opt" || hasWord(key, {"optimizer", "optimizers", "optimiser", "optim", "optims"}))
        return Role::Optimizer;

    const bool isTraining =
        hasWord(key, {"scheduler", "schedulers", "rng", "callbacks", "hparams", "criterion", "history", "metrics"}) ||
        isOneOf(key, {"hyper_parameters", "loops", "message_hub", "averaging_state", "meta", "args", "config", "cfg",
                      "loss", "loss_fn", "amp", "amp_scaler", "grad_scaler", "backup", "frozen_param_fragments"});
    return isRandomState(key, value) || isTraining ? Role::Training : Role::Data;
}

bool isUsualModelKey(std::string_view key)
{
    return isOneOf(lowerCase(key), {"state_dict", "model", "model_state_dict", "model_state", "current_model_state",
                                    "module", "net", "network", "params", "weights"});
}

bool mayHoldEmaKey(std::string_view name)
{
    const auto isMa = [](char first, char second) { return (first | ' ') == 'm' && (second | ' ') == 'a'; };
    return std::ranges::adjacent_find(name, isMa) != name.end() || name.contains("shadow");
}

bool isEmaKey(std::string_view key)
{
    return (hasWord(key, {"ema"}) && !hasWord(key, {"non", "no", "not", "without"})) ||
           isOneOf(key, {"shadow", "shadow_params", "EMAModel"});
}

std::string_view stemOfEmaKey(std::string_view key)
{
    if (key.ends_with("_ema"))
        return key.substr(0, key.size() - 4);
    return key.starts_with("ema_") ? key.substr(4) : std::string_view();
}

bool isEmaCounter(std::string_view name)
{
    return isOneOf(name, {"n_averaged", "steps", "step", "initted", "decay", "num_updates", "updates"});
}

bool isParameterName(std::string_view name)
{
    return name.contains('.') || name.starts_with("weight") || name.starts_with("bias");
}

bool isRunningStatistic(std::string_view name)
{
    return isOneOf(lastPart(name), {"running_mean", "running_var", "num_batches_tracked"});
}

bool mayBeInfinite(std::string_view path)
{
    const std::string name = lowerCase(lastPart(lastPart(path, '/')));
    return name.contains("mask") || name.contains("causal") ||
           isOneOf(name, {"min_val", "max_val", "min_vals", "max_vals"});
}

bool isKeptWide(std::string_view name)
{
    const std::string_view leaf = lastPart(name);
    const bool isRouterBias = leaf == "bias" && (name.ends_with(".router.bias") || name.ends_with("ffn.gate.bias"));
    return leaf.contains("inv_freq") || isRouterBias ||
           isOneOf(leaf, {"A_log", "A_logs", "dt_bias", "D", "Ds", "e_score_correction_bias", "expert_bias", "freqs",
                          "freqs_cis", "_amax", "time_decay", "time_first"}) ||
           name.ends_with("dt_proj.bias");
}

bool isRecordOfTraining(std::string_view path)
{
    return isEmaKey(path) || path.contains("IoU") ||
           hasWord(path, {"cer",       "lpips",  "nll",    "elbo",      "kappa",      "spearman",   "pearson",
                          "elapsed",   "loss",   "losses", "acc",       "accs",       "accuracy",   "accuracies",
                          "score",     "scores", "metric", "metrics",   "history",    "hist",       "lr",
                          "lrs",       "err",    "error",  "errors",    "auc",        "iou",        "miou",
                          "map",       "psnr",   "ssim",   "dice",      "fid",        "ppl",        "perplexity",
                          "precision", "recall", "reward", "rewards",   "return",     "returns",    "confusion",
                          "grad",      "grads",  "rng",    "scheduler", "schedulers", "callbacks",  "criterion",
                          "hparams",   "hyper",  "args",   "config",    "cfg",        "meta",       "loops",
                          "hub",       "amp",    "backup", "replay",    "sampler",    "dataloader", "fitness",
                          "mse",       "mae",    "rmse",   "bleu",      "wer",        "fragments",  "averaging"});
}

bool mayBeRecordOfTraining(std::string_view path)
{
    return hasWord(path, {"best",  "val",    "valid",   "validation", "test",        "eval",       "train",   "log",
                          "logs",  "time",   "times",   "noise",      "sample",      "samples",    "pred",    "preds",
                          "step",  "steps",  "epoch",   "epochs",     "curve",       "result",     "results", "top",
                          "fixed", "target", "targets", "labels",     "predictions", "prediction", "outputs", "logits",
                          "seed",  "random", "f",       "ap",         "example",     "examples",   "queue",   "class"});
}

bool isInputTransform(std::string_view path)
{
    return hasWord(path, {"norm", "normalizer", "normaliser", "normalization", "normalisation", "normalize", "rms",
                          "mean", "std", "prompt", "prompts", "embed", "embedding"});
}

bool isAdapterFactor(std::string_view name)
{
    if (!name.contains("lora") && !name.contains("hada_") && !name.contains("lokr_"))
        return false;
    return std::ranges::any_of(split(name, '.'),
                               [](std::string_view step) {
                                   const std::string word = lowerCase(step);
                                   return matchesAny({"*lora_[ab]", "*lora_down", "*lora_up", "lora_embedding_*",
                                                      "lora_linear_layer", "hada_w*", "lokr_w*"},
                                                     word);
                               }) ||
           name.contains("lora.down.") || name.contains("lora.up.");
}

bool isSchedule(std::string_view name)
{
    const std::string_view leaf = lastPart(name);
    return leaf.contains("alphas_cumprod") || leaf.starts_with("posterior_") || name.ends_with("model_ema.decay") ||
           isOneOf(leaf, {"betas", "alphas", "sigmas", "log_sigmas", "logvar", "lvlb_weights", "sqrt_recip_alphas"});
}

} // namespace tare
