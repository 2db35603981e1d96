#include "plan/sharding.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"
#include "plan/patterns.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <format>
#include <utility>

namespace tare {
namespace {

constexpr std::size_t mostShards = 99'999;

std::string quotedForJson(const std::string& text)
{
    const QString decoded = QString::fromStdString(text);
    if (decoded.toStdString() != text) {
        throw Error(Error::Code::Unsupported, Text::tr("\"%1\" is not a name that an index can hold.").with(text),
                    Text::tr("Use another name, or write one file."));
    }
    const QByteArray list = QJsonDocument(QJsonArray{decoded}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

} // namespace

std::vector<Shard> cutIntoShards(const std::vector<Item>& items, const Recipe& recipe)
{
    const std::uint64_t limit = recipe.maxShardBytes == 0 ? UINT64_MAX : recipe.maxShardBytes;
    // Shards get their numbers as they are closed, so one that a tensor has to itself comes before the open one.
    std::vector<Shard> begun(1);
    std::vector<std::size_t> closed;
    std::size_t open = 0;
    std::uint64_t filled = 0;
    std::map<std::pair<Tensor::View, DType>, std::size_t> homes; // only a torch file keeps ties
    for (const Item& item : items) {
        if (!isWritten(item.fate))
            continue;
        const std::uint64_t bytes = item.tensor() ? checkedMultiply(item.tensor()->elements(), widthOf(item.dtype)) : 0;
        std::size_t* home = nullptr;
        if (bytes > 0 && recipe.maxShardBytes > 0 && recipe.container == Container::Torch) {
            const auto [at, isNew] = homes.try_emplace({item.tensor()->view(), item.dtype});
            home = &at->second;
            if (!isNew) {
                begun[*home].push_back(&item);
                continue;
            }
        }
        if (bytes > limit - filled) {
            closed.push_back(bytes > limit ? begun.size() : std::exchange(open, begun.size()));
            filled = bytes > limit ? filled : 0;
            begun.emplace_back();
        }
        const std::size_t shard = bytes > limit ? closed.back() : open;
        filled += shard == open ? bytes : 0;
        begun[shard].push_back(&item);
        if (home)
            *home = shard;
    }
    closed.push_back(open);

    std::vector<Shard> shards;
    for (const std::size_t at : closed) {
        if (!begun[at].empty())
            shards.push_back(std::move(begun[at]));
    }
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
    const std::string stem = whole.base.filename().string();
    if (!fileName.starts_with(stem) || !fileName.substr(stem.size()).ends_with(whole.extension))
        return false;
    return matchesGlob("-[0-9][0-9][0-9][0-9][0-9]-of-[0-9][0-9][0-9][0-9][0-9]",
                       fileName.substr(stem.size(), fileName.size() - stem.size() - whole.extension.size()));
}

Destination indexDestination(const Destination& whole)
{
    Destination index = whole;
    index.extension += ".index.json";
    return index;
}

Output indexOutput(const Destination& whole, const std::vector<Shard>& shards, const std::vector<Output>& outputs,
                   const Metadata& ties)
{
    std::uint64_t bytes = 0;
    std::vector<std::string> places;
    for (std::size_t at = 0; at < shards.size(); ++at) {
        for (const Draft::Block& block : outputs[at].draft.blocks)
            bytes = checkedAdd(bytes, block.bytes());
        const std::string file = quotedForJson(outputs[at].destination.path().filename().string());
        for (const Item* item : shards[at])
            places.push_back(quotedForJson(item->name) + ": " + file);
    }
    std::vector<std::string> metadata{std::format("\"total_size\": {}", bytes)};
    for (const auto& [name, written] : ties) {
        if (name != "total_size")
            metadata.push_back(quotedForJson(name) + ": " + quotedForJson(written));
    }
    const std::string text =
        std::format("{{\n  \"metadata\": {{\n    {}\n  }},\n  \"weight_map\": {{\n    {}\n  }}\n}}\n",
                    join(metadata, ",\n    "), join(places, ",\n    "));

    Output index{.destination = indexDestination(whole)};
    index.draft.isPlainRun = true;
    index.draft.blocks = {{DType::UInt8, text.size()}};
    index.draft.blockOrder = {0};
    index.transfers.push_back(
        {contiguousTensor(memorySource(text), DType::UInt8, {text.size()}), DType::UInt8, false, {""}, {}});
    return index;
}

} // namespace tare
