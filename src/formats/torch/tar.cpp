#include "formats/torch/tar.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "formats/torch/storagetable.h"

#include <algorithm>
#include <charconv>
#include <format>

namespace tare {
namespace {

constexpr std::uint64_t blockBytes = 512;

Error malformedTar()
{
    return damaged(Text::tr("Its tar archive is malformed."));
}

Error otherTar()
{
    return {Error::Code::NotCheckpoint, Text::tr("It is a tar archive of other files, not a checkpoint."),
            Text::tr("Unpack it, and give the checkpoint inside.")};
}

std::uint64_t leadingNumber(std::string_view text, int base)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    std::uint64_t number = 0;
    if (std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number, base).ec != std::errc())
        throw malformedTar();
    return number;
}

std::vector<Record> recordsAround(const SourcePtr& file, std::uint64_t header, std::uint64_t size)
{
    using Kind = Record::Kind;
    const std::uint64_t end = header + blockBytes + size;
    const std::uint64_t next = std::min(end + tarPaddingFor(size).size(), file->size());
    return {{Kind::Other, "before", sliceOf(file, 0, header)},
            {Kind::TarHeader, "header", sliceOf(file, header, blockBytes)},
            {Kind::Pickle, "pickle", sliceOf(file, header + blockBytes, size)},
            {Kind::TarPadding, "padding", sliceOf(file, end, next - end)},
            {Kind::Other, "after", sliceOf(file, next, file->size() - next)}};
}

std::map<std::string, SourcePtr> readMembers(const SourcePtr& file, Checkpoint& checkpoint)
{
    std::map<std::string, SourcePtr> members;
    std::optional<std::uint64_t> statedSize; // from a pax header, which members of 8 GiB and more need
    for (std::uint64_t at = 0; at + blockBytes <= file->size();) {
        const std::string header = file->peek(at, blockBytes);
        if (header.front() == '\0')
            break;
        const std::string name = header.substr(0, std::min<std::size_t>(header.find('\0'), 100));
        const bool isPaxHeader = header[156] == 'x';
        if (!isPaxHeader && !isOneOf(name, {"sys_info", "pickle", "tensors", "storages"}))
            throw otherTar();
        const std::uint64_t size = statedSize ? *statedSize : leadingNumber(header.substr(124, 12), 8);
        const std::uint64_t end = checkedAdd(at + blockBytes, size);
        if (end > file->size())
            throw cutShortByAtLeast(end - file->size());
        if (name == "pickle" && !isPaxHeader && !statedSize)
            checkpoint.records = recordsAround(file, at, size);
        statedSize.reset();
        const SourcePtr data = sliceOf(file, at + blockBytes, size);
        if (!isPaxHeader)
            members[name] = data;
        else if (const std::string records = data->peek(0, blockBytes); records.contains(" size="))
            statedSize = leadingNumber(records.substr(records.find(" size=") + 6), 10);
        at = (end + blockBytes - 1) / blockBytes * blockBytes;
    }
    return members;
}

class TarReader {
public:
    explicit TarReader(Checkpoint& checkpoint) : m_checkpoint(checkpoint) {}

    void readStorages(Cursor cursor)
    {
        for (std::uint64_t left = sizeFrom(next(cursor)); left > 0; --left) {
            const Node* description = next(cursor); // (key, device, class)
            const DType dtype = storageType(itemAt(description, 2));
            const SourcePtr source = cursor.skip(bytesOf(dtype, cursor.number(8)));
            m_storages[sizeFrom(itemAt(description, 0))] = {source, dtype, 0};
            m_checkpoint.storages.push_back(source);
        }
        for (const Node* view : itemsOf(next(cursor))) { // (key, the storage's key, offset, elements)
            StorageRef storage = storageFor(itemAt(view, 1));
            storage.offset = checkedAdd(storage.offset, sizeFrom(itemAt(view, 2)));
            m_storages[sizeFrom(itemAt(view, 0))] = storage;
        }
    }

    void readTensors(Cursor cursor)
    {
        for (std::uint64_t left = sizeFrom(next(cursor)); left > 0; --left) {
            const Node* description = next(cursor); // (key, the storage's key, class)
            const std::uint64_t rank = cursor.number(8) & 0xFFFFFFFFU;
            if (rank > limits::dimensions)
                throw malformedTensor();
            Shape shape(rank);
            Shape strides(rank);
            std::ranges::generate(shape, [&] { return checkedAdd(cursor.number(8), 0); });
            std::ranges::generate(strides, [&] { return checkedAdd(cursor.number(8), 0); });
            const std::uint64_t offset = cursor.number(8);
            m_tensors[sizeFrom(itemAt(description, 0))] =
                std::make_shared<const Tensor>(tensorFrom(description, offset, shape, strides));
        }
    }

    void readValues(Cursor cursor)
    {
        const Pickle pickle = readPickle(cursor, m_checkpoint);
        m_checkpoint.firstNode = pickle.firstNode;
        for (Node* reference : pickle.references) {
            const Node* id = reference->as<Persistent>()->id;
            if (resolveClassReference(*reference))
                continue;
            const std::uint64_t key = leadingNumber(Child{id}.name(), 10);
            if (m_tensors.contains(key))
                reference->tensor = m_tensors[key];
            else if (!m_storages.contains(key))
                throw malformedTensor();
        }
        rebuildValues(pickle, {}, m_checkpoint);
        m_checkpoint.root = pickle.root;
    }

private:
    const Node* next(Cursor& cursor) { return readPickle(cursor, m_checkpoint).root; }

    const StorageRef& storageFor(const Node* key) const
    {
        const auto found = m_storages.find(sizeFrom(key));
        if (found == m_storages.end() || isQuantized(found->second.dtype))
            throw malformedTensor();
        return found->second;
    }

    Tensor tensorFrom(const Node* description, std::uint64_t offset, const Shape& shape, const Shape& strides) const
    {
        const StorageRef& storage = storageFor(itemAt(description, 1));
        if (shape.empty()) // there were no scalars yet: this is an empty tensor
            return contiguousTensor(storage.source, storage.dtype, {0});
        return stridedTensor(storage.source, storage.dtype, checkedAdd(storage.offset, offset), shape, strides);
    }

    Checkpoint& m_checkpoint;
    std::map<std::uint64_t, StorageRef> m_storages;
    std::map<std::uint64_t, std::shared_ptr<const Tensor>> m_tensors;
};

} // namespace

void readTar(const SourcePtr& file, Checkpoint& checkpoint)
{
    auto members = readMembers(file, checkpoint);
    if (!members["storages"] || !members["tensors"] || !members["pickle"])
        throw cutShortInIndex();
    TarReader reader(checkpoint);
    reader.readStorages(Cursor(members["storages"]));
    reader.readTensors(Cursor(members["tensors"]));
    reader.readValues(Cursor(members["pickle"]));
}

std::string tarHeaderFor(const Source& oldHeader, std::uint64_t size)
{
    std::string header = oldHeader.peek(0, blockBytes);
    header.replace(124, 12, std::format("{:011o}", size) + '\0');
    header.replace(148, 8, 8, ' '); // the checksum counts itself as spaces
    unsigned sum = 0;
    for (const char byte : header)
        sum += static_cast<unsigned char>(byte);
    return header.replace(148, 7, std::format("{:06o}", sum) + '\0');
}

std::string tarPaddingFor(std::uint64_t size)
{
    std::string padding((blockBytes - (size % blockBytes)) % blockBytes, '\0');
    return padding;
}

bool isTar(const Source& /*file*/, std::string_view head)
{
    return !isText(head) && head.size() == 512 && head.substr(257, 5) == "ustar";
}

} // namespace tare
