#include "formats/shards/shards.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/format.h"
#include "formats/json.h"
#include "formats/sniff.h"

#include <algorithm>
#include <iterator>

namespace tare {
namespace {

struct IndexContents {
    /// Each tensor's name and file, in the index's order.
    std::vector<std::pair<std::string, std::string>> places;
    Metadata metadata;
};

IndexContents readIndex(const Source& file)
{
    if (file.size() > limits::jsonBytes)
        throw pastLimit(Text::tr("Its index is larger than %1.").with(formatBytes(limits::jsonBytes)));
    Tree tree;
    const auto root = readJson(file.peek(0, file.size()), tree);
    if (!root)
        throw damaged(Text::tr("Its index is not valid JSON, at byte %1.").with(root.error()));
    const Node* map = lookUp(*root, "weight_map");
    if (!map || !map->as<Dict>()) {
        throw Error(Error::Code::NotCheckpoint, Text::tr("It is a JSON file without a \"weight_map\"."),
                    Text::tr("Give the model's folder, or the file whose name ends in .index.json."));
    }
    IndexContents index;
    for (const auto& [name, shard] : pairsOf(map)) {
        if (!textOf(shard))
            throw damaged(Text::tr("Its index names no file for \"%1\".").with(name->as<String>()->data));
        index.places.emplace_back(name->as<String>()->data, shard->as<String>()->data);
    }
    // The strings here record tied tensors that were left out.
    for (const auto& [key, value] : pairsOf(lookUp(*root, "metadata"))) {
        if (textOf(value) && textOf(key) != "total_size")
            index.metadata[key->as<String>()->data] = value->as<String>()->data;
    }
    return index;
}

class ShardJoiner {
public:
    ShardJoiner(Checkpoint& whole, const Opener& opener, Salvage* salvage)
        : m_whole(whole), m_opener(opener), m_salvage(salvage)
    {
    }

    void add(const std::string& name, const std::string& file)
    {
        const Shard& shard = open(file);
        const auto found = shard.find(name);
        if (found == shard.end() && !m_salvage)
            throw damaged(Text::tr("Its index puts \"%1\" in \"%2\", which does not hold it.").with(name, file));
        if (!m_homes.emplace(name, file).second)
            throw damaged(Text::tr("Its index lists \"%1\" twice.").with(name));
        m_root.items.emplace_back(m_whole.tree.addText(name),
                                  found == shard.end() ? m_whole.tree.addTensor(unknownTensor()) : found->second);
    }

    /// Loaders take all that a shard holds, so what the index leaves out belongs to the model too. But not if the index
    /// takes that layer from another file: then it is what is left of an older version.
    Node* finish()
    {
        for (const auto& [file, shard] : m_shards) {
            const std::set<std::string_view> superseded = supersededIn(file, shard);
            for (const auto& [name, node] : shard) {
                if (!m_homes.contains(name) && !superseded.contains(withoutLastPart(name)))
                    add(name, file);
            }
        }

        return m_whole.tree.add(std::move(m_root));
    }

private:
    using Shard = std::map<std::string, Node*>;

    [[nodiscard]] std::set<std::string_view> supersededIn(const std::string& file, const Shard& shard) const
    {
        std::set<std::string_view> layers;
        for (const auto& [name, node] : shard) {
            if (const auto home = m_homes.find(name);
                home != m_homes.end() && home->second != file && name.contains('.'))
                layers.insert(withoutLastPart(name));
        }
        return layers;
    }

    const Shard& open(const std::string& file)
    {
        const auto [at, isNew] = m_shards.try_emplace(file);
        auto& entries = at->second;
        if (!isNew)
            return entries;
        tryReading(m_salvage, [&] {
            const SourcePtr source = openPart(m_opener, file);
            Checkpoint shard = readInTreeOf(m_whole, partName(m_whole, file),
                                            [&](Checkpoint& part) { readCheckpoint(source, part, {}, m_salvage); });
            takeOver(m_whole, shard);
            m_whole.metadata.merge(shard.metadata);
            for (const auto& entry : pairsOf(shard.root))
                entries[Child{entry.first}.name()] = entry.second;
        });
        return entries;
    }

    Checkpoint& m_whole;
    const Opener& m_opener;
    Salvage* m_salvage;
    std::map<std::string, Shard> m_shards;
    /// The file of each name.
    std::map<std::string, std::string> m_homes;
    Dict m_root;
};

} // namespace

void readShards(const SourcePtr& index, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    IndexContents contents = readIndex(*index);
    checkpoint.metadata = std::move(contents.metadata);
    ShardJoiner joiner(checkpoint, opener, salvage);
    for (const auto& [name, file] : contents.places)
        joiner.add(name, file);
    checkpoint.root = joiner.finish();
}

std::set<std::string> shardNames(const Source& index)
{
    std::set<std::string> names;
    for (const auto& [name, file] : readIndex(index).places)
        names.insert(file);
    return names;
}

bool isShardIndex(const Source& file, std::string_view head)
{
    return isText(head) && withoutLeadingSpace(head).starts_with('{') &&
           file.peek(0, std::uint64_t{1} << 20U).contains("\"weight_map\"");
}

} // namespace tare
