#pragma once

#include "choice/items.h"
#include "formats/naming.h"
#include "plan/plan.h"
#include "plan/recipe.h"

/// Shards and their index, as huggingface_hub writes them.
namespace tare {

using Shard = std::vector<const Item*>;

/// The items that become one file, or one set of shards.
struct Network {
    Shard items;
    /// Its one file.
    Destination destination;
    /// 0 for any size.
    std::uint64_t maxShardBytes = 0;
    /// Where it lies in a model's folder, with a slash. The items' names start with prefixOfSubfolder() of that, and
    /// those in its files do not.
    std::string subfolder;

    [[nodiscard]] SharedString nameOf(const SharedString& itemName) const
    {
        return subfolder.empty() ? itemName : SharedString(itemName.substr(subfolder.size()));
    }
};

/// At least one.
std::vector<Shard> cutIntoShards(const Network& network, const Format& format);

/// `model-00001-of-00005.safetensors` for `model.safetensors`, with `at` from 0.
Destination shardDestination(const Destination& whole, std::size_t at, std::size_t count);
/// Whether shardDestination() could give a file this name.
bool isShardName(const Destination& whole, std::string_view fileName);

Destination indexDestination(const Destination& whole);

/// The index of the shards that are `outputs`. `ties` gives the written name of each tied tensor that is left out.
Output indexOutput(const Network& network, const std::vector<Shard>& shards, std::span<const Output> outputs,
                   const Metadata& ties);

} // namespace tare
