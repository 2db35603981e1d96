#include "base/json.h"
#include "formats/dcp/chunked.h"
#include "formats/naming.h"
#include "formats/ranks/readers.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

/// The writer numbers its ranks from 1.
std::string writerFileName(std::uint64_t rank, std::size_t number, std::size_t count)
{
    return std::format("shard-{:05}-model-{:05}-of-{:05}.safetensors", rank + 1, number, count);
}

Error lacksOffsets(const std::string& name)
{
    return damaged(Text::tr("Its metadata does not say where a part of \"%1\" is stored.").with(name));
}

Shape offsetsOf(const OrderedJson& places, const TensorEntry& entry)
{
    Shape start;
    for (const OrderedJson& number : memberOf(memberOf(places, entry.path), "saved_offsets")) {
        if (!number.is_number_unsigned())
            throw lacksOffsets(entry.path);
        start.push_back(number.get<std::uint64_t>());
    }
    if (start.size() != entry.tensor().shape.size())
        throw lacksOffsets(entry.path);
    return start;
}

/// No file records it.
Shape shapeAround(const std::vector<Chunk>& chunks)
{
    Shape shape(chunks.front().start.size());
    for (const Chunk& chunk : chunks) {
        for (std::size_t dim = 0; dim < std::min(shape.size(), chunk.start.size()); ++dim)
            shape[dim] = std::max(shape[dim], checkedAdd(chunk.start[dim], chunk.tensor.shape[dim]));
    }
    return shape;
}

/// The first file, by rank, that is not there. A rank that had nothing to write made none, so that alone is no fault.
std::pair<std::uint64_t, std::string> firstAbsent(const RankFiles& files, std::size_t count)
{
    for (std::uint64_t at = 0;; ++at) {
        if (const std::string name = writerFileName(at / count, (at % count) + 1, count); !files.contains(name))
            return {at / count, name};
    }
}

} // namespace

void readSafetensorsRanks(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener)
{
    std::map<std::string, std::vector<Chunk>> chunksByName;
    std::set<std::size_t> numbers;
    std::size_t count = 1;
    for (const std::string& file : files) {
        Checkpoint part = readRankFile(checkpoint, opener, file);
        const OrderedJson places = parsedOrNull(part.metadata["DCP_SHARDING_INFO"]);
        for (const TensorEntry& entry : part.tensors) {
            checkpoint.tree.charge(sizeof(Chunk) + sizeof(Node));
            chunksByName[entry.path].push_back(
                {concerning(part.name, [&] { return offsetsOf(places, entry); }), entry.tensor()});
        }
        std::erase_if(part.metadata, [](const auto& pair) { return pair.first.starts_with("DCP_"); });
        checkpoint.metadata.merge(part.metadata);
        const ShardName name = shardNameOf(file).value_or(ShardName{.number = 1, .count = 1});
        numbers.insert(name.number);
        count = std::max(count, name.count);
    }

    const auto [rank, absent] = firstAbsent(files, count);
    if (numbers.size() < count)
        throw missingRank(rank, absent);
    Dict root;
    for (auto& [name, chunks] : chunksByName) {
        const Shape shape = shapeAround(chunks);
        const DType dtype = chunks.front().tensor.dtype;
        if (!keepDistinctChunks(chunks, shape))
            throw missingRank(rank, absent);
        root.items.emplace_back(checkpoint.tree.addText(name),
                                checkpoint.tree.addTensor(joinChunks(name, dtype, shape, std::move(chunks))));
    }
    checkpoint.root = checkpoint.tree.add(std::move(root));
    checkpoint.nextRankFile = absent;
}

} // namespace tare
