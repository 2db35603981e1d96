#include "formats/safetensors/safetensors.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/bytes.h"
#include "formats/format.h"
#include "formats/json.h"
#include "formats/sniff.h"

#include <algorithm>

namespace tare {
namespace {

constexpr std::uint64_t lengthBytes = 8;

struct Entry {
    std::string name;
    DType dtype = DType::Float32;
    Shape shape;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    SourcePtr storage;
};

Shape wholeNumbers(const std::string& name, const Node* description, std::string_view field)
{
    const Node* list = lookUp(description, field);
    const auto isWhole = [](const Node* item) { return integerOf(item).value_or(-1) >= 0; };
    if (!list || !list->as<Sequence>() || !std::ranges::all_of(itemsOf(list), isWhole)) {
        throw damaged(
            Text::tr("Its safetensors header gives \"%1\" no list of whole numbers as %2.").with(name, field));
    }
    Shape numbers;
    for (const Node* item : itemsOf(list))
        numbers.push_back(static_cast<std::uint64_t>(*item->as<std::int64_t>()));
    return numbers;
}

Entry readEntry(std::string name, const Node* description)
{
    const std::string_view typeName = textOf(lookUp(description, "dtype")).value_or("");
    const auto dtype = findDType(&DTypeInfo::safetensors, typeName);
    if (!dtype) {
        throw Error(
            Error::Code::Unsupported,
            Text::tr("Its safetensors header gives \"%1\" the dtype \"%2\", which PyTorch lacks.").with(name, typeName),
            Text::tr("Use the program that wrote it, or try a newer Tare."));
    }
    Shape shape = wholeNumbers(name, description, "shape");
    const Shape offsets = wholeNumbers(name, description, "data_offsets");
    if (*dtype == DType::Float4x2) { // safetensors counts the values, PyTorch their pairs
        if (shape.empty() || shape.back() % 2 != 0)
            throw damaged(Text::tr("The 4-bit tensor \"%1\" does not fill whole bytes.").with(name));
        shape.back() /= 2;
    }
    const std::uint64_t bytes = bytesOf(*dtype, elementsOf(shape));
    if (offsets.size() != 2 || offsets[1] != checkedAdd(offsets[0], bytes)) {
        throw damaged(
            Text::tr("Its safetensors header gives \"%1\" offsets that do not match the %2 bytes of its shape.")
                .with(name, bytes));
    }
    return {std::move(name), *dtype, std::move(shape), offsets[0], offsets[1], nullptr};
}

Metadata readMetadata(const Node& node)
{
    const auto isText = [](const auto& pair) { return textOf(pair.second).has_value(); };
    if (!node.as<None>() && (!node.as<Dict>() || !std::ranges::all_of(pairsOf(&node), isText)))
        throw damaged(Text::tr("The metadata in its safetensors header is not a map of strings."));
    Metadata metadata;
    for (const auto& [key, value] : pairsOf(&node))
        metadata[key->as<String>()->data] = value->as<String>()->data;
    return metadata;
}

std::vector<Entry> readHeader(const std::string& text, Checkpoint& checkpoint)
{
    Tree tree;
    const auto header = readJson(text, tree);
    if (!header)
        throw damaged(
            Text::tr("Its safetensors header is not valid JSON, at byte %1.").with(lengthBytes + header.error()));
    std::vector<Entry> entries;
    std::set<std::string_view> names;
    for (const auto& [key, value] : pairsOf(*header)) {
        const std::string& name = key->as<String>()->data;
        if (!names.insert(name).second)
            throw damaged(Text::tr("Its safetensors header lists \"%1\" twice.").with(name));
        if (name == "__metadata__")
            checkpoint.metadata = readMetadata(*value);
        else
            entries.push_back(readEntry(name, value));
    }
    return entries;
}

/// The tensors must fill the data exactly, so that nothing can hide between or behind them.
void checkCoverage(const std::vector<Entry*>& byOffset, std::uint64_t dataBytes, bool mayEndElsewhere)
{
    std::uint64_t end = 0;
    std::size_t intact = 0;
    for (const Entry* entry : byOffset) {
        if (entry->begin != end) {
            throw damaged((entry->begin < end ? Text::tr("By its safetensors header, \"%1\" overlaps another tensor.")
                                              : Text::tr("Its safetensors header leaves a gap before \"%1\"."))
                              .with(entry->name));
        }
        end = entry->end;
        intact += end <= dataBytes ? 1 : 0;
    }
    if (mayEndElsewhere)
        return;
    if (end > dataBytes)
        throw cutShort(end - dataBytes, true, intact, byOffset.size());
    if (end < dataBytes)
        throw damaged(Text::tr("It has %1 bytes more than its safetensors header accounts for.").with(dataBytes - end));
}

} // namespace

void readSafetensors(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage)
{
    Cursor cursor(file);
    const std::uint64_t headerBytes = cursor.number(lengthBytes);
    if (headerBytes > limits::jsonBytes) {
        throw damaged(Text::tr("Its safetensors header claims %1 bytes, more than the format's limit of %2.")
                          .with(headerBytes, formatBytes(limits::jsonBytes)));
    }
    std::vector<Entry> entries = readHeader(cursor.take(headerBytes), checkpoint);

    std::vector<Entry*> byOffset;
    byOffset.reserve(entries.size());
    for (Entry& entry : entries)
        byOffset.push_back(&entry);
    std::ranges::stable_sort(byOffset, {}, [](const Entry* entry) { return std::pair(entry->begin, entry->end); });
    checkCoverage(byOffset, cursor.remaining(), salvage != nullptr);
    for (Entry* entry : byOffset) {
        const std::uint64_t bytes = entry->end - entry->begin;
        entry->storage =
            salvage ? salvage->storageAt(file, cursor.position() + entry->begin, bytes) : cursor.skip(bytes);
        checkpoint.storages.push_back(entry->storage);
    }

    Dict root;
    for (Entry& entry : entries) {
        root.items.emplace_back(checkpoint.tree.addText(std::move(entry.name)),
                                checkpoint.tree.addTensor(contiguousTensor(entry.storage, entry.dtype, entry.shape)));
    }
    checkpoint.root = checkpoint.tree.add(std::move(root));
}

bool isSafetensors(const Source& /*file*/, std::string_view head)
{
    if (head.size() <= 8)
        return false;
    // The second test keeps a file whose length field is damaged, so that the reader can say so.
    const bool plausibleLength = littleEndian(head.substr(4, 4)) == 0;
    return (plausibleLength && withoutLeadingSpace(head.substr(8)).starts_with('{')) ||
           (head.substr(8).starts_with("{\"") && head.contains("\"data_offsets\""));
}

} // namespace tare
