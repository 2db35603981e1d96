#include "formats/gguf/gguf.h"

#include "base/pastlimit.h"
#include "formats/gguf/values.h"
#include "formats/naming.h"
#include "formats/read.h"
#include "formats/salvage.h"

#include <bit>
#include <format>
#include <unordered_set>

namespace tare {
namespace {

struct GgufTensor {
    std::string name;
    DType dtype = DType::Float32;
    Shape shape;
    std::uint64_t offset = 0;
    SourcePtr storage;
};

struct GgufFile {
    TypedMetadata metadata;
    std::vector<GgufTensor> tensors;
};

void requireKnownVersion(std::uint64_t version)
{
    if (version == 2 || version == 3)
        return;
    constexpr std::uint64_t lowBytes = 0xFFFF;
    throw Error(Error::Code::Unsupported,
                version != 0 && (version & lowBytes) == 0
                    ? Text::tr("It is a big-endian GGUF file, which Tare does not read.")
                    : Text::tr("It has version %1 of GGUF, and Tare reads 2 and 3.").with(version),
                Text::tr("Use the program that wrote it, or try a newer Tare."));
}

GgufTensor readGgufTensor(Cursor& cursor)
{
    GgufTensor tensor{.name = readGgufString(cursor)};
    const std::uint64_t rank = cursor.number(4);
    if (rank > limits::dimensions)
        throw tooManyDimensions();
    tensor.shape.resize(rank);
    for (std::uint64_t& size : std::views::reverse(tensor.shape))
        size = cursor.number(8);
    const std::uint64_t id = cursor.number(4);
    const auto* type = std::ranges::find(ggmlTypes, id, [](const auto& row) { return row.second; });
    if (type == ggmlTypes.end()) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("\"%1\" has ggml's type %2, which Tare does not know.").with(tensor.name, id),
                    Text::tr("Use the program that wrote it, or try a newer Tare."));
    }
    tensor.dtype = type->first;
    tensor.offset = cursor.number(8);
    bytesOf(tensor.dtype, rank == 0 ? 1 : tensor.shape.back()); // no block reaches over the end of a row
    return tensor;
}

template<class Range, class Name> void requireNoRepeat(const Range& entries, Name nameOf)
{
    std::unordered_set<std::string_view> names;
    for (const auto& entry : entries) {
        if (!names.insert(entry.*nameOf).second)
            throw damaged(Text::tr("Its GGUF header lists \"%1\" twice.").with(entry.*nameOf));
    }
}

void findGgufData(GgufFile& gguf, const SourcePtr& file, std::uint64_t start, Checkpoint& checkpoint, Salvage* salvage)
{
    const auto sizeOf = [](const GgufTensor& tensor) { return bytesOf(tensor.dtype, elementsOf(tensor.shape)); };
    std::vector<GgufTensor*> byOffset(gguf.tensors.size());
    std::ranges::transform(gguf.tensors, byOffset.begin(), [](GgufTensor& tensor) { return &tensor; });
    std::ranges::stable_sort(byOffset, {}, [&](const GgufTensor* one) { return std::pair(one->offset, sizeOf(*one)); });
    std::uint64_t end = 0;
    std::size_t intact = 0;
    for (GgufTensor* tensor : byOffset) {
        tensor->offset = checkedAdd(start, tensor->offset);
        if (tensor->offset < end)
            throw damaged(Text::tr("By its GGUF header, \"%1\" overlaps another tensor.").with(tensor->name));
        end = checkedAdd(tensor->offset, sizeOf(*tensor));
        intact += end <= file->size() ? 1U : 0U;
    }
    if (end > file->size() && !salvage)
        throw cutShort(end - file->size(), true, intact, byOffset.size());
    for (GgufTensor* tensor : byOffset) {
        tensor->storage = salvage ? salvage->storageAt(file, tensor->offset, sizeOf(*tensor))
                                  : sliceOf(file, tensor->offset, sizeOf(*tensor));
        checkpoint.storages.push_back(tensor->storage);
    }
}

GgufFile readGgufFile(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage)
{
    Cursor cursor(file);
    if (cursor.take(4) != "GGUF")
        throw damaged(Text::tr("It is not a GGUF file."));
    requireKnownVersion(cursor.number(4));
    const std::uint64_t tensors = cursor.number(8);
    const std::uint64_t keys = cursor.number(8);
    if (tensors > limits::tensors - checkpoint.storages.size())
        throw tooManyTensors();
    if (keys > limits::ggufKeys)
        throw pastLimit(Text::tr("Its metadata has more than %1 keys.").with(limits::ggufKeys));
    GgufFile gguf;
    while (gguf.metadata.size() < keys) {
        std::string key = readGgufString(cursor);
        gguf.metadata.emplace_back(std::move(key), readTypedValue(cursor));
    }
    requireNoRepeat(gguf.metadata, &TypedMetadata::value_type::first);
    while (gguf.tensors.size() < tensors)
        gguf.tensors.push_back(readGgufTensor(cursor));
    const std::uint64_t alignment = alignmentOf(gguf.metadata);
    findGgufData(gguf, file, (cursor.position() + alignment - 1) / alignment * alignment, checkpoint, salvage);
    return gguf;
}

GgufFile readSplitFiles(std::uint64_t count, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    const std::string given = std::filesystem::path(checkpoint.name).filename().string();
    if (shardNameOf(given).value_or(ShardName()).count != count) {
        throw Error(Error::Code::Damaged,
                    Text::tr("It is one of the %1 files of a split model, but is not named so.").with(count),
                    Text::tr("Give the files their own names again, such as model-00001-of-00003.gguf."));
    }
    checkpoint.storages.clear();
    checkpoint.fileBytes = 0;
    GgufFile whole;
    for (std::uint64_t number = 0; number < count; ++number) {
        const std::string name = splitFileName(given, number + 1);
        const SourcePtr file = openPart(opener, name);
        GgufFile part = concerning(partName(checkpoint, name), [&] { return readGgufFile(file, checkpoint, salvage); });
        checkpoint.fileBytes += file->size();
        whole.tensors.append_range(std::views::as_rvalue(part.tensors));
        const bool isLast = number + 1 == count;
        if (countIn(findValue(part.metadata, "split.no")) != number ||
            (isLast && countIn(findValue(part.metadata, "split.tensors.count")) != whole.tensors.size()))
            throw damaged(Text::tr("%1 does not belong to the other files of this split model.").with(name));
        if (number == 0)
            whole.metadata = std::move(part.metadata);
    }
    return whole;
}

} // namespace

bool isGguf(const Source& /*file*/, std::string_view head)
{
    return head.starts_with("GGUF");
}

std::uint64_t alignmentOf(const TypedMetadata& metadata)
{
    constexpr std::uint64_t usual = 32;
    constexpr std::uint64_t most = std::uint64_t{1} << 24U;
    const TypedValue* given = findValue(metadata, ggufAlignmentKey);
    const std::uint64_t alignment = given ? countIn(given).value_or(0) : usual;
    if (!std::has_single_bit(alignment) || alignment > most)
        throw damaged(Text::tr("Its %1 is not a power of two up to %2.").with(ggufAlignmentKey, most));
    return alignment;
}

Tensor withOriginalShape(const Checkpoint& checkpoint, const std::string& name, const Tensor& tensor)
{
    const std::string key = std::string(ggufOriginalShapePrefix) + name;
    if (!checkpoint.metadata.contains(key) || isInBlocks(tensor.dtype))
        return tensor;
    const Shape shape = countsIn(findValue(checkpoint.typedMetadata, key));
    if (elementsOf(shape) != tensor.elements())
        throw damaged(Text::tr("The original shape of \"%1\" does not fit its size.").with(name));
    return contiguousTensor(tensor.storage, tensor.dtype, shape, tensor.offset);
}

std::string splitFileName(const std::string& anyName, std::size_t number)
{
    constexpr std::size_t digits = 5;
    return std::string(anyName).replace(anyName.rfind("-of-") - digits, digits, std::format("{:05}", number));
}

void readGguf(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    GgufFile gguf = readGgufFile(file, checkpoint, salvage);
    if (const std::uint64_t count = countIn(findValue(gguf.metadata, "split.count")).value_or(0); count > 1)
        gguf = readSplitFiles(count, checkpoint, opener, salvage);
    requireNoRepeat(gguf.tensors, &GgufTensor::name);
    Dict root;
    for (GgufTensor& tensor : gguf.tensors) {
        root.items.emplace_back(
            checkpoint.tree.addText(std::move(tensor.name)),
            checkpoint.tree.addTensor(contiguousTensor(tensor.storage, tensor.dtype, tensor.shape)));
    }
    checkpoint.root = checkpoint.tree.add(std::move(root));
    checkpoint.metadata = asText(gguf.metadata);
    checkpoint.typedMetadata = std::move(gguf.metadata);
}

} // namespace tare
