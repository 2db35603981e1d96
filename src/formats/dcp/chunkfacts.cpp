#include "formats/dcp/chunkfacts.h"

#include "base/strings.h"
#include "formats/bytes.h"
#include "formats/torch/rebuild.h"

namespace tare {
namespace {

std::optional<ChunkFacts> factsInObject(const Node& node)
{
    const std::string type = calleeName(&node);
    const auto textAt = [&](const char* key) { return std::string(textOf(attribute(&node, key)).value_or("")); };
    if (type.ends_with(".ChunkStorageMetadata"))
        return ChunkFacts{"", shapeFrom(attribute(&node, "offsets")), shapeFrom(attribute(&node, "sizes"))};
    if (type.ends_with(".MetadataIndex")) {
        const Node* offset = attribute(&node, "offset");
        return ChunkFacts{textAt("fqn"), offset && !offset->as<None>() ? shapeFrom(offset) : Shape()};
    }
    if (!type.ends_with("._StorageInfo"))
        return std::nullopt;
    return ChunkFacts{textAt("relative_path"),
                      {sizeFrom(attribute(&node, "offset"))},
                      {sizeFrom(attribute(&node, "length"))},
                      !itemsOf(attribute(&node, "transform_descriptors")).empty()};
}

ChunkFacts unpacked(std::string_view bytes)
{
    const auto take = [&bytes](std::size_t width) {
        if (bytes.size() < width)
            throw malformedMetadata();
        return littleEndian(std::exchange(bytes, bytes.substr(width)).substr(0, width));
    };
    ChunkFacts facts{.isTransformed = take(1) != 0};
    for (Shape* shape : {&facts.start, &facts.size}) {
        shape->resize(take(1));
        for (std::uint64_t& number : *shape)
            number = take(sizeof number);
    }
    facts.name = bytes;
    return facts;
}

} // namespace

ChunkFacts chunkFactsOf(const Node& node)
{
    if (const auto* packed = node.as<String>())
        return unpacked(packed->data);
    if (std::optional<ChunkFacts> facts = factsInObject(node))
        return std::move(*facts);
    throw malformedMetadata();
}

std::optional<Node::Value> packChunkFacts(const Node& object)
{
    const std::optional<ChunkFacts> facts = factsInObject(object);
    if (!facts)
        return std::nullopt;
    std::string bytes(1, facts->isTransformed ? '\1' : '\0');
    for (const Shape* shape : {&facts->start, &facts->size}) {
        appendLittleEndian(bytes, shape->size(), 1);
        for (const std::uint64_t number : *shape)
            appendLittleEndian(bytes, number, sizeof number);
    }
    return String{String::Kind::Bytes, bytes + facts->name, nullptr};
}

Error malformedMetadata()
{
    return damaged(Text::tr("The metadata of this distributed checkpoint is malformed."));
}

} // namespace tare
