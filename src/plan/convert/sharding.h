#pragma once

#include "choice/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

/// Shards and their index, as huggingface_hub writes them.
namespace tare {

using Shard = std::vector<const Item*>;

/// The written items, in as many shards as the recipe asks for: at least one.
std::vector<Shard> cutIntoShards(const std::vector<Item>& items, const Recipe& recipe);

/// `model-00001-of-00005.safetensors` for `model.safetensors`, with `at` from 0.
Destination shardDestination(const Destination& whole, std::size_t at, std::size_t count);
/// Whether shardDestination() could give a file this name.
bool isShardName(const Destination& whole, std::string_view fileName);

/// What a name such as `model-00002-of-00005.safetensors` says.
struct ShardName {
    std::string whole; ///< `model.safetensors`
    std::size_t number = 0;
    std::size_t count = 0;
};
std::optional<ShardName> shardNameOf(const std::string& fileName);

Destination indexDestination(const Destination& whole);

/// The index of the shards that are `outputs`. `ties` gives the written name of each tied tensor that is left out.
Output indexOutput(const Destination& whole, const std::vector<Shard>& shards, const std::vector<Output>& outputs,
                   const Metadata& ties);

} // namespace tare
