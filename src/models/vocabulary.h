#pragma once

#include "checkpoint/value.h"

/// What the usual names in a checkpoint mean. A framework's new name is one more word in vocabulary.cpp.
namespace tare {

enum class Role : std::uint8_t {
    Data,      ///< may be weights
    Optimizer, ///< never weights
    Training,  ///< schedulers, callbacks, random states, settings
};

/// The role of the value under `key`, from its name and its content.
Role roleOf(std::string_view key, const Node& value);

/// A key under which training code saves a model: `state_dict`, `model`, `net`.
bool isUsualModelKey(std::string_view key);
/// `state_dict_ema`, `G_ema`, `emaModel` or `shadow`, but not `schema` or `model_non_ema`.
bool isEmaKey(std::string_view key);
/// A quick look at a whole name: if not, isEmaKey() holds for no part of it.
bool mayHoldEmaKey(std::string_view name);
/// What an EMA key says that it is the average of: `net` for `net_ema` and `ema_net`. May be empty.
std::string_view stemOfEmaKey(std::string_view key);
/// What an EMA wrapper saves beside its weights.
bool isEmaCounter(std::string_view name);
/// Looks like the name of a module's parameter: `conv1.weight`.
bool isParameterName(std::string_view name);
/// BatchNorm's statistics, which are not trained.
bool isRunningStatistic(std::string_view name);
/// Attention masks, and the ranges of quantization observers that have seen nothing, are infinite by design.
bool mayBeInfinite(std::string_view path);
/// A small tensor that models keep in float32 whatever the rest is in: rotary frequencies, a state-space model's decay,
/// a router's bias.
bool isKeptWide(std::string_view name);
/// A score, a setting or the like, by any step of its path.
bool isRecordOfTraining(std::string_view path);
/// The same by weaker words, which a trained parameter may have too: `log_std`, `train_mean`.
bool mayBeRecordOfTraining(std::string_view path);
/// A normaliser, an embedding or a soft prompt, which a model's inputs go through.
bool isInputTransform(std::string_view path);
/// One of the matrices whose product is a LoRA's change to a weight.
bool isAdapterFactor(std::string_view name);
/// A table of a diffusion model's noise schedule, or an EMA decay. Narrowing one changes what the model does.
bool isSchedule(std::string_view name);

} // namespace tare
