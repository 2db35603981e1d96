#pragma once

#include "base/json.h"
#include "choice/choose.h"
#include "plan/adapters/adapter.h"

namespace tare {

/// A language model's output layer may be its embedding, which is then saved once. An adapter that changes only one of
/// the two parts them.

/// The item of the embedding, if there is just one.
std::optional<std::size_t> embeddingAmong(const std::vector<Item>& items);
/// Whether the path is that of an output layer, or of a tensor in it.
bool isInOutputLayer(std::string_view path);

/// Adds the output layer as an item, with the embedding's tensor, if the base has it only by its tie. Returns whether
/// it did. `isNamed` says that an adapter changes that layer, and not just the embedding. Throws if the two cannot be
/// parted.
bool untieOutputLayer(Chosen& chosen, const OrderedJson& config, const std::vector<Adapter>& adapters, bool isNamed);

} // namespace tare
