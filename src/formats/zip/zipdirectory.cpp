#include "formats/zip/zipdirectory.h"

#include "base/pastlimit.h"
#include "formats/bytes.h"
#include "formats/zip/inflate.h"

#include <algorithm>

namespace tare {
namespace {

constexpr std::size_t end64RecordBytes = 56;
constexpr std::size_t locatorBytes = 20;
constexpr std::uint64_t largestEndRecords = end64RecordBytes + locatorBytes + endRecordBytes;

/// What the end records say.
struct ZipEnd {
    std::uint64_t position = 0; ///< of the first of them, where the directory ends
    bool isOnOneDisk = false;
    std::uint64_t entries = 0;
    std::uint64_t directoryBytes = 0;
    std::uint64_t directoryOffset = 0;
    std::uint64_t commentBytes = 0;
};

/// As strict as PyTorch: a file that it cannot load must not pass for intact.
std::optional<ZipEnd> endOf(const Source& file)
{
    const std::uint64_t start = file.size() - std::min(file.size(), largestEndRecords + 0xFFFF);
    const ZipFields tail{file.peek(start, file.size() - start)};
    const auto has = [&tail](std::size_t at, std::string_view mark) { return tail.bytes.compare(at, 4, mark) == 0; };
    const std::size_t end = tail.bytes.rfind(endSignature);
    if (end == std::string::npos || end + endRecordBytes + tail(end + 20, 2) > tail.bytes.size())
        return std::nullopt;
    if (end < locatorBytes || !has(end - locatorBytes, "PK\x06\x07")) {
        return ZipEnd{start + end,       tail(end + 4, 4) == 0 && tail(end + 8, 2) == tail(end + 10, 2),
                      tail(end + 10, 2), tail(end + 12, 4),
                      tail(end + 16, 4), tail(end + 20, 2)};
    }
    const std::uint64_t record = tail(end - 12, 8);
    if (record < start || record - start > end || record - start + end64RecordBytes > end)
        return std::nullopt;
    const std::size_t at = record - start;
    if (!has(at, "PK\x06\x06") || tail(at + 4, 8) < 44)
        return std::nullopt;
    const bool isOnOneDisk = tail(end - 16, 4) == 0 && tail(end - 4, 4) == 1 && tail(at + 16, 8) == 0 &&
                             tail(at + 24, 8) == tail(at + 32, 8);
    return ZipEnd{record, isOnOneDisk, tail(at + 32, 8), tail(at + 40, 8), tail(at + 48, 8), tail(end + 20, 2)};
}

bool agrees(const ZipFields& local, const ZipEntry& entry)
{
    if (local.bytes.size() < localHeaderBytes || !local.bytes.starts_with(localSignature) ||
        local(8, 2) != (entry.deflated ? deflateMethod : 0) || local(26, 2) != entry.name.size())
        return false;
    const auto isOrStandsFor = [](std::uint64_t field, std::uint64_t size) {
        return field == size || field == inZip64;
    };
    const bool leavesThemToDescriptor = (local(6, 2) & 8U) != 0;
    return leavesThemToDescriptor || (local.crc(14) == entry.crc && isOrStandsFor(local(18, 4), entry.storedSize) &&
                                      isOrStandsFor(local(22, 4), entry.size));
}

/// The archive's offsets count from `origin`, which is not 0 if something was put before it.
std::optional<ZipEntry> nextEntry(Cursor& directory, const Source& file, std::uint64_t origin)
{
    if (directory.remaining() < centralHeaderBytes)
        return std::nullopt;
    const ZipFields central{directory.take(centralHeaderBytes)};
    if (!central.bytes.starts_with(centralSignature) ||
        directory.remaining() < central(28, 2) + central(30, 2) + central(32, 2))
        return std::nullopt;
    ZipEntry entry{.name = directory.take(central(28, 2)),
                   .storedSize = central(20, 4),
                   .size = central(24, 4),
                   .crc = central.crc(16),
                   .deflated = central(10, 2) == deflateMethod};
    std::uint64_t header = central(42, 4);
    widenFrom({directory.take(central(30, 2))}, {&entry.size, &entry.storedSize, &header});
    directory.take(central(32, 2)); // a comment

    constexpr std::uint64_t patchedOrMasked = 0x2060;
    constexpr std::uint64_t dosFolder = 0x10;
    entry.isMarkedWrongly = (central(8, 2) & patchedOrMasked) != 0 ||
                            ((central(38, 4) & dosFolder) != 0 && entry.storedSize > 0 && !entry.name.ends_with('/'));
    const bool isEncrypted = (central(8, 2) & 1U) != 0;
    entry.readable = !isEncrypted && (entry.deflated || central(10, 2) == 0);
    if (!entry.readable)
        return entry;
    const bool isOnAnotherDisk = central(34, 2) > 1;
    if (isOnAnotherDisk || (!entry.deflated && entry.size != entry.storedSize) || header > file.size() - origin)
        return std::nullopt;
    // Only the local header knows where the data starts.
    const ZipFields local{file.peek(origin + header, localHeaderBytes)};
    entry.nameOffset = origin + header + localHeaderBytes;
    entry.dataOffset = entry.nameOffset + local(26, 2) + local(28, 2);
    return agrees(local, entry) ? std::optional(entry) : std::nullopt;
}

std::uint64_t strayBytesOf(const Source& file, const std::vector<ZipEntry>& entries, std::uint64_t directoryBytes)
{
    std::uint64_t firstData = file.size();
    std::uint64_t dataEnd = 0;
    for (const ZipEntry& entry : entries) {
        firstData = std::min(firstData, entry.dataOffset);
        dataEnd = std::max(dataEnd, checkedAdd(entry.dataOffset, entry.storedSize));
    }
    const std::uint64_t end = dataEnd + largestDescriptor + directoryBytes + largestEndRecords;
    return firstData - std::min(firstData, dataOffsetAfter(file, 0)) + file.size() - std::min(file.size(), end);
}

} // namespace

std::uint64_t dataOffsetAfter(const Source& file, std::uint64_t header)
{
    return header + localHeaderBytes + littleEndian(file.peek(header + 26, 2)) +
           littleEndian(file.peek(header + 28, 2));
}

std::optional<ZipDirectory> readZipDirectory(const SourcePtr& file)
{
    const std::optional<ZipEnd> end = endOf(*file);
    if (!end || !end->isOnOneDisk || end->directoryBytes > end->position ||
        end->directoryOffset > end->position - end->directoryBytes)
        return std::nullopt;
    const std::uint64_t start = end->position - end->directoryBytes;
    Cursor cursor(sliceOf(file, start, end->directoryBytes));
    ZipDirectory directory;
    while (directory.entries.size() < end->entries) {
        if (directory.entries.size() > 2 * limits::tensors)
            throw tooManyTensors();
        std::optional<ZipEntry> entry = nextEntry(cursor, *file, start - end->directoryOffset);
        if (!entry)
            return std::nullopt;
        directory.entries.push_back(std::move(*entry));
    }
    directory.strayBytes = strayBytesOf(*file, directory.entries, cursor.position() + end->commentBytes);
    return directory;
}

bool isSoundZip(const SourcePtr& file)
{
    const std::optional<ZipDirectory> directory = readZipDirectory(file);
    return directory && std::ranges::all_of(directory->entries, [&](const ZipEntry& entry) {
               return entry.readable && !entry.isMarkedWrongly && entry.dataOffset + entry.storedSize <= file->size() &&
                      file->peek(entry.nameOffset, entry.name.size()) == entry.name;
           });
}

SourcePtr openZipEntry(const SourcePtr& file, const ZipEntry& entry, const SharedString& fileName)
{
    if (!entry.readable) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("Its zip entries are encrypted, or compressed by an unusual method."),
                    Text::tr("Unpack it and zip it again with default settings."));
    }
    SourcePtr source = sliceOf(file, entry.dataOffset, entry.storedSize);
    if (entry.deflated)
        source = inflated(source, entry.size);
    // PyTorch can be told not to compute CRCs, and then writes 0.
    return entry.crc == 0 ? source : withRecordedCrc(source, {entry.crc, fileName, entry.name});
}

} // namespace tare
