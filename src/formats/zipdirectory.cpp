#include "formats/zipdirectory.h"

#include "checkpoint/pastlimit.h"
#include "formats/bytes.h"
#include "formats/inflate.h"

#include <QIODevice>
#include <quazip/quazip.h>

#include <algorithm>
#include <array>

namespace tare {
namespace {

/// Lets QuaZip read a Source. QuaZip asks for a byte at a time, hence the buffers: one for the directory, and one
/// for the local headers that it reads in between.
class SourceDevice final : public QIODevice {
public:
    explicit SourceDevice(SourcePtr source) : m_source(std::move(source)) { open(ReadOnly | Unbuffered); }

    [[nodiscard]] qint64 size() const override { return static_cast<qint64>(m_source->size()); }
    bool seek(qint64 position) override { return position >= 0 && position <= size() && QIODevice::seek(position); }

    /// An exception cannot pass through QuaZip's C code, so it waits here.
    void rethrowFailure() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

protected:
    qint64 readData(char* out, qint64 most) override
    {
        const auto position = static_cast<std::uint64_t>(pos());
        const auto count = std::min(static_cast<std::uint64_t>(most), m_source->size() - position);
        try {
            if (!m_buffers[0].holds(position, count))
                std::swap(m_buffers[0], m_buffers[1]);
            if (!m_buffers[0].holds(position, count))
                m_buffers[0] = {position, m_source->peek(position, std::max<std::uint64_t>(count, 1024))};
        } catch (...) {
            m_failure = std::current_exception();
            return -1;
        }
        return static_cast<qint64>(m_buffers[0].bytes.copy(out, count, position - m_buffers[0].start));
    }
    qint64 writeData(const char* /*bytes*/, qint64 /*size*/) override { return -1; }

private:
    struct Buffer {
        std::uint64_t start = 0;
        std::string bytes;

        [[nodiscard]] bool holds(std::uint64_t position, std::uint64_t count) const
        {
            return position >= start && position + count <= start + bytes.size();
        }
    };

    SourcePtr m_source;
    std::array<Buffer, 2> m_buffers;
    std::exception_ptr m_failure;
};

constexpr std::uint32_t nameBufferBytes = 65536;
constexpr std::uint64_t largestEndRecords = 56 + 20 + endRecordBytes;

/// QuaZip makes do with either of the end records, even a part of one, and ignores most of their fields. PyTorch does
/// not, and a file that it cannot load must not pass for intact.
std::optional<std::uint64_t> directorySizeIn(const Source& file)
{
    constexpr std::size_t locatorBytes = 20;
    const std::uint64_t start = file.size() - std::min(file.size(), largestEndRecords + 0xFFFF);
    const std::string tail = file.peek(start, file.size() - start);
    const std::size_t end = tail.rfind(endSignature);
    const auto field = [&tail](std::size_t at, std::size_t width) { return littleEndian(tail.substr(at, width)); };
    if (end == std::string::npos || end + endRecordBytes > tail.size() ||
        end + endRecordBytes + field(end + 20, 2) > tail.size())
        return std::nullopt;
    const bool isZip64 = end >= locatorBytes && tail.substr(end - locatorBytes).starts_with("PK\x06\x07");
    if (!isZip64)
        return field(end + 12, 4);
    const std::uint64_t record = field(end - 12, 8);
    if (record < start || record - start + 56 > end || field(end - 4, 4) != 1) // the number of disks
        return std::nullopt;
    const std::size_t at = record - start;
    const bool isSound = tail.substr(at).starts_with("PK\x06\x06") && field(at + 4, 8) >= 44;
    return isSound ? std::optional(field(at + 40, 8)) : std::nullopt;
}

/// Also adds what the entry takes in the central directory to `directoryBytes`.
std::optional<ZipEntry> readCurrentEntry(unzFile zip, std::string& nameBuffer, std::uint64_t& directoryBytes)
{
    unz_file_info64 header{};
    if (unzGetCurrentFileInfo64(zip, &header, nameBuffer.data(), nameBufferBytes, nullptr, 0, nullptr, 0) != UNZ_OK)
        return std::nullopt;
    directoryBytes += centralHeaderBytes + header.size_filename + header.size_file_extra + header.size_file_comment;
    ZipEntry entry{.name = nameBuffer.substr(0, header.size_filename),
                   .storedSize = header.compressed_size,
                   .size = header.uncompressed_size,
                   .crc = static_cast<std::uint32_t>(header.crc),
                   .deflated = header.compression_method == Z_DEFLATED};
    entry.readable = (header.flag & 1U) == 0 && (entry.deflated || header.compression_method == 0);
    if (!entry.readable)
        return entry;
    if (header.disk_num_start > 1 || (!entry.deflated && entry.size != entry.storedSize))
        return std::nullopt;
    // Only the local header knows where the data starts. Tare then reads it by offset, past the library.
    if (unzOpenCurrentFile2(zip, nullptr, nullptr, 1) != UNZ_OK)
        return std::nullopt;
    entry.dataOffset = unzGetCurrentFileZStreamPos64(zip);
    entry.nameOffset =
        entry.dataOffset - static_cast<std::uint64_t>(unzGetLocalExtrafield(zip, nullptr, 0)) - entry.name.size();
    unzCloseCurrentFile(zip);
    return entry;
}

std::optional<ZipDirectory> readEntries(const SourcePtr& file, unzFile zip, std::uint64_t statedBytes)
{
    unz_global_info64 totals{};
    if (unzGetGlobalInfo64(zip, &totals) != UNZ_OK)
        return std::nullopt;
    ZipDirectory directory;
    std::string nameBuffer(nameBufferBytes, '\0');
    std::uint64_t directoryBytes = 0;
    std::uint64_t firstData = file->size();
    std::uint64_t dataEnd = 0;
    int status = totals.number_entry == 0 ? UNZ_END_OF_LIST_OF_FILE : unzGoToFirstFile(zip);
    for (; status == UNZ_OK; status = unzGoToNextFile(zip)) {
        if (directory.entries.size() > 2 * limits::tensors)
            throw tooManyTensors();
        const auto entry = readCurrentEntry(zip, nameBuffer, directoryBytes);
        if (!entry)
            return std::nullopt;
        firstData = std::min(firstData, entry->dataOffset);
        dataEnd = std::max(dataEnd, checkedAdd(entry->dataOffset, entry->storedSize));
        directory.entries.push_back(*entry);
    }
    // With exactly 65535 entries, the library reads on until a header fails.
    if (status != UNZ_END_OF_LIST_OF_FILE && directory.entries.size() != totals.number_entry)
        return std::nullopt;

    if (directoryBytes > statedBytes)
        return std::nullopt;
    directoryBytes += largestDescriptor + largestEndRecords + totals.size_comment;
    const std::uint64_t firstHeader = dataOffsetAfter(*file, 0);
    directory.strayBytes =
        firstData - std::min(firstData, firstHeader) + file->size() - std::min(file->size(), dataEnd + directoryBytes);
    return directory;
}

} // namespace

std::uint64_t dataOffsetAfter(const Source& file, std::uint64_t header)
{
    return header + localHeaderBytes + littleEndian(file.peek(header + 26, 2)) +
           littleEndian(file.peek(header + 28, 2));
}

std::optional<ZipDirectory> readZipDirectory(const SourcePtr& file)
{
    const std::optional<std::uint64_t> statedBytes = directorySizeIn(*file);
    if (!statedBytes)
        return std::nullopt;
    SourceDevice device(file);
    QuaZip zip(&device);
    zip.setAutoClose(false);
    auto directory = zip.open(QuaZip::mdUnzip) ? readEntries(file, zip.getUnzFile(), *statedBytes) : std::nullopt;
    device.rethrowFailure();
    return directory;
}

bool isSoundZip(const SourcePtr& file)
{
    const std::optional<ZipDirectory> directory = readZipDirectory(file);
    return directory && std::ranges::all_of(directory->entries, [&](const ZipEntry& entry) {
               return entry.readable && file->peek(entry.nameOffset, entry.name.size()) == entry.name;
           });
}

SourcePtr openZipEntry(const SourcePtr& file, const ZipEntry& entry, const std::string& fileName)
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
