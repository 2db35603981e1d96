#include "formats/zip/brokenzip.h"

#include "formats/format.h"
#include "formats/sniff.h"
#include "formats/torch/storagetable.h"
#include "formats/zip/zipdirectory.h"

namespace tare {
namespace {

// The most that lies between two entries: a descriptor, or a small entry such as "byteorder" and its descriptor.
constexpr std::uint64_t longestGap = 128;

struct LocalHeader {
    std::string name;
    std::uint64_t dataOffset = 0;
    bool stored = false;
};

/// The first local header at `from` or shortly after it.
std::optional<LocalHeader> findLocalHeader(const Source& file, std::uint64_t from)
{
    const std::size_t gap = file.peek(from, longestGap).find(localSignature);
    if (gap == std::string::npos)
        return std::nullopt;
    const std::string header = file.peek(from + gap, localHeaderBytes);
    if (header.size() < localHeaderBytes)
        return std::nullopt;
    const std::uint64_t nameAt = from + gap + localHeaderBytes;
    const std::uint64_t nameSize = littleEndian(header.substr(26, 2));
    return LocalHeader{file.peek(nameAt, nameSize), dataOffsetAfter(file, from + gap),
                       littleEndian(header.substr(8, 2)) == 0};
}

Error noDirectory(const Source& file)
{
    return damaged(endsLikeZip(file) ? Text::tr("The directory or an entry's header of its zip archive is unreadable.")
                                     : Text::tr("It is cut short: its zip archive ends before its directory."));
}

} // namespace

bool endsLikeZip(const Source& file)
{
    return file.size() >= endRecordBytes && file.peek(file.size() - endRecordBytes, 4) == endSignature;
}

bool holdsSecondArchive(const SourcePtr& file)
{
    constexpr std::uint64_t step = std::uint64_t{1} << 20U;
    for (std::uint64_t start = 0; start < file->size(); start += step) {
        const std::string bytes = file->peek(start, step + endSignature.size() - 1);
        for (std::size_t at = bytes.find(endSignature); at != std::string::npos;
             at = bytes.find(endSignature, at + 1)) {
            const std::uint64_t next = start + at + endRecordBytes;
            // Tensor data can hold the signature by chance, but not with the zeros of a single-disk archive as well.
            if (next < file->size() && littleEndian(file->peek(start + at + 4, 4)) == 0 &&
                formatOf(*sliceOf(file, next, file->size() - next)))
                return true;
        }
    }
    return false;
}

Error explainBrokenZip(const SourcePtr& file, Checkpoint& checkpoint)
{
    // PyTorch's local headers state no sizes. But data.pkl comes first, and knows the size of every storage.
    auto header = findLocalHeader(*file, 0);
    if (!header || !header->stored || !header->name.ends_with("/data.pkl") || endsLikeZip(*file))
        return noDirectory(*file);
    const std::string folder = header->name.substr(0, header->name.size() - 4) + "/";
    Cursor cursor(file, header->dataOffset);
    const Pickle pickle = readPickle(cursor, checkpoint);
    StorageTable table(pickle);

    std::uint64_t end = cursor.position();
    std::set<std::string> reached;
    while (end < file->size() && (header = findLocalHeader(*file, end))) {
        end = header->dataOffset;
        const auto found = table.storages.find(header->name.substr(std::min(folder.size(), header->name.size())));
        if (!header->name.starts_with(folder) || found == table.storages.end())
            continue;
        reached.insert(found->first);
        end = checkedAdd(end, found->second.bytes);
        if (end <= file->size())
            found->second.source = sliceOf(file, header->dataOffset, found->second.bytes);
    }

    std::uint64_t due = checkedAdd(end, endRecordBytes);
    for (const auto& [key, storage] : table.storages) {
        const std::uint64_t nameSize = folder.size() + key.size();
        due = checkedAdd(due, centralHeaderBytes + nameSize);
        if (!reached.contains(key))
            due = checkedAdd(due, checkedAdd(storage.bytes, localHeaderBytes + nameSize));
    }
    return table.cutShortError(pickle, checkpoint, std::max(due, file->size() + 1) - file->size(), false);
}

} // namespace tare
