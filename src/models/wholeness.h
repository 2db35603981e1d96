#pragma once

#include "base/error.h"
#include "checkpoint/checkpoint.h"
#include "models/purpose.h"

/// Files that open, and yet do not hold a model's values.
namespace tare {

/// A file that DeepSpeed saves beside its ranks' partitions.
bool isZeroModelFile(const Checkpoint& checkpoint);
/// Plain or EMA weights; or one rank's share of them, in a DTensor or among ZeRO's master weights.
bool holdsWeightValues(std::string_view path, Purpose purpose);
/// A stand-in of shape [0], as ZeRO-3 and FSDP leave one for a weight where nothing gathered the ranks.
bool isPlaceholder(std::string_view name, const Tensor& tensor);
Text describePlaceholders(const std::vector<std::string>& names);
/// The remedy for a file that is one rank of several.
Text mergeTheRanks();
Text giveAllRanks();
std::vector<std::string> placeholdersIn(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes);

/// Set if its state dict is empty, or has placeholders. An optimizer's or a scheduler's file has none to judge.
std::optional<Error> emptinessOf(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes);

} // namespace tare
