#include "plan/convert/sharding.h"

#include "base/error.h"
#include "base/globs.h"
#include "base/json.h"
#include "base/strings.h"
#include "formats/format.h"

#include <format>
#include <list>

namespace tare {
namespace {

constexpr std::size_t mostShards = 99'999;

std::string fitForIndex(const std::string& name)
{
    if (!isValidUtf8(name)) {
        throw Error(Error::Code::Unsupported, Text::tr("\"%1\" is not a name that an index can hold.").with(name),
                    Text::tr("Use another name, or write one file."));
    }
    return name;
}

/// Shards get their numbers as they are closed, so one that a tensor has to itself comes before the open one.
class ShardFiller {
public:
    explicit ShardFiller(std::uint64_t limit) : m_limit(limit) {}

    /// Makes room, and returns the shard that has it.
    Shard* roomFor(std::uint64_t bytes)
    {
        if (bytes > m_limit)
            return &m_closed.emplace_back();
        if (bytes > m_limit - m_filled) {
            m_closed.splice(m_closed.end(), m_open);
            m_open.emplace_back();
            m_filled = 0;
        }
        m_filled += bytes;
        return &m_open.front();
    }

    std::vector<Shard> finish()
    {
        if (!m_open.front().empty())
            m_closed.splice(m_closed.end(), m_open);
        return {m_closed.begin(), m_closed.end()};
    }

private:
    std::uint64_t m_limit;
    std::uint64_t m_filled = 0;
    // Lists, so that a shard stays where it is when it is closed.
    std::list<Shard> m_open = std::list<Shard>(1);
    std::list<Shard> m_closed;
};

} // namespace

std::vector<Shard> cutIntoShards(const Network& network, const Format& format)
{
    ShardFiller filler(network.maxShardBytes == 0 ? UINT64_MAX : network.maxShardBytes);
    const bool keepsTies = network.maxShardBytes > 0 && format.sharesStorage;
    std::map<std::pair<Tensor::View, DType>, Shard*> homes;
    for (const Item* written : network.items) {
        const Item& item = *written;
        const std::uint64_t bytes = item.tensor() ? bytesOf(item.dtype, item.tensor()->elements()) : 0;
        if (!keepsTies || bytes == 0) {
            filler.roomFor(bytes)->push_back(&item);
            continue;
        }
        Shard*& home = homes[{item.tensor()->view(), item.dtype}];
        if (!home)
            home = filler.roomFor(bytes);
        home->push_back(&item);
    }
    std::vector<Shard> shards = filler.finish();
    if (shards.size() > mostShards) {
        throw Error(Error::Code::Conflict, Text::tr("It would make more than %1 shards.").with(mostShards),
                    Text::tr("Allow larger ones."));
    }
    return shards;
}

Destination shardDestination(const Destination& whole, std::size_t at, std::size_t count)
{
    Destination shard = whole;
    shard.base += std::format("-{:05}-of-{:05}", at + 1, count);
    return shard;
}

bool isShardName(const Destination& whole, std::string_view fileName)
{
    const std::optional<ShardName> shard = shardNameOf(std::string(fileName));
    return shard && shard->whole == whole.path().filename().string();
}

Destination indexDestination(const Destination& whole)
{
    Destination index = whole;
    // Loaders put a variant before the last extension: model.safetensors.index.fp16.json for model.fp16.safetensors.
    const std::filesystem::path variant = whole.base.extension();
    if (isOneOf(whole.base.stem().string(), {"model", "pytorch_model", "diffusion_pytorch_model", "adapter_model"}))
        index.base.replace_extension();
    index.extension += ".index" + (index.base == whole.base ? "" : variant.string()) + ".json";
    return index;
}

Output indexOutput(const Network& network, const std::vector<Shard>& shards, std::span<const Output> outputs,
                   const Metadata& ties)
{
    std::uint64_t bytes = 0;
    OrderedJson::object_t places;
    for (std::size_t at = 0; at < shards.size(); ++at) {
        for (const Draft::Segment& segment : outputs[at].draft.segments)
            bytes = checkedAdd(bytes, segment.bytes());
        const std::string file = fitForIndex(outputs[at].destination.path().filename().string());
        for (const Item* item : shards[at])
            places.push_back(
                {fitForIndex(network.nameOf(item->name)), file}); // the names differ, so none has to be searched for
    }
    OrderedJson::object_t metadata{{"total_size", bytes}};
    for (const auto& [name, written] : ties) {
        if (name != "total_size")
            metadata.push_back({fitForIndex(name), written});
    }
    const std::string text = OrderedJson{{"metadata", metadata}, {"weight_map", places}}.dump(2) + "\n";

    return plainOutput(indexDestination(network.destination), memorySource(text));
}

} // namespace tare
