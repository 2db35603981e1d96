#include "formats/zip/zipmarks.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/bytes.h"
#include "formats/zip/zipdirectory.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

enum class Mark : std::uint8_t { Local, Descriptor, Central, End };
using Marks = std::vector<std::pair<std::uint64_t, Mark>>;

/// By Mark.
constexpr std::array signatures{localSignature, descriptorSignature, centralSignature, endSignature};
constexpr std::uint64_t longestName = 1024;

/// Zeros where the disk fails: no record can be there.
std::string readAround(const Source& file, std::uint64_t offset, std::uint64_t size)
{
    constexpr std::uint64_t sector = 4096;
    if (auto bytes = unlessDamaged([&] { return file.peek(offset, size); }))
        return std::move(*bytes);
    std::string bytes;
    for (std::uint64_t at = offset; at < offset + size; at = offset + bytes.size()) {
        const std::uint64_t count = std::min(sector - (at % sector), offset + size - at);
        bytes += unlessDamaged([&] { return file.peek(at, count); }).value_or("");
        bytes.resize(at + count - offset);
    }
    return bytes;
}

Marks findSignatures(const Source& file, const Salvage& salvage)
{
    constexpr std::uint64_t step = std::uint64_t{512} << 10U;
    Marks marks;
    for (std::uint64_t start = 0; start < file.size(); start += step) {
        const std::string bytes = readAround(file, start, step + 3);
        for (std::size_t at = bytes.find("PK"); at < step; at = bytes.find("PK", at + 1)) {
            for (std::size_t mark = 0; mark < signatures.size(); ++mark) {
                if (std::string_view(bytes).substr(at).starts_with(signatures[mark]))
                    marks.emplace_back(start + at, static_cast<Mark>(mark));
            }
        }
        if (marks.size() > 4 * limits::tensors)
            throw tooManyTensors();
        salvage.advance(std::min(step, file.size() - start));
    }
    return marks;
}

/// Writers put the zip64 field first, or nearly so.
ZipFields extraFieldsAt(const Source& file, std::uint64_t offset, std::uint64_t size)
{
    return {readAround(file, offset, std::min<std::uint64_t>(size, 256))};
}

class MarkReader {
public:
    explicit MarkReader(const Source& file) : m_file(file) {}

    ZipMarks read(const Marks& marks)
    {
        for (const auto& [offset, mark] : marks) {
            if (mark == Mark::Descriptor)
                addDescriptor(offset);
        }
        // A tensor can hold a checkpoint's bytes, under the very same names. Those lie inside a whole entry, or else
        // start with a second data.pkl.
        std::uint64_t dataEnd = 0;
        bool isNested = false;
        for (const auto& [offset, mark] : marks) {
            if (offset < dataEnd)
                continue;
            if (mark == Mark::Local) {
                ZipMarks::Local local = localAt(offset);
                const bool isPickle = lastPart(local.name, '/') == "data.pkl";
                isNested = isNested || (isPickle && m_hasPickle);
                m_hasPickle = m_hasPickle || isPickle;
                dataEnd = endOfData(local);
                if (!isNested)
                    m_found.locals.emplace(offset, std::move(local));
            } else if (mark == Mark::Central && !isNested) {
                addCentral(offset);
            } else if (mark == Mark::End) {
                isNested = false;
            }
        }
        return std::move(m_found);
    }

private:
    std::string nameAt(std::uint64_t offset, std::uint64_t size)
    {
        m_nameBytes += std::min(size, longestName);
        if (m_nameBytes > limits::pathBytes)
            throw tooManyTensors();
        return readAround(m_file, offset, std::min(size, longestName));
    }

    /// Its sizes have four bytes each or eight, and nothing in it says which.
    void addDescriptor(std::uint64_t offset)
    {
        const ZipFields fields{readAround(m_file, offset, largestDescriptor)};
        for (const std::size_t width : {4U, 8U}) {
            const ZipClaim claim{fields(8, width), fields(8 + width, width), fields.crc(4)};
            if (fields.bytes.size() >= 8 + (2 * width) && claim.storedSize <= offset)
                m_found.descriptors.emplace(offset - claim.storedSize, claim);
        }
    }

    ZipMarks::Local localAt(std::uint64_t offset)
    {
        const ZipFields fields{readAround(m_file, offset, localHeaderBytes)};
        const std::uint64_t extraOffset = offset + localHeaderBytes + fields(26, 2);
        ZipMarks::Local local{nameAt(offset + localHeaderBytes, fields(26, 2)), extraOffset + fields(28, 2),
                              fields(8, 2) == deflateMethod};
        if ((fields(6, 2) & 8U) == 0) {
            ZipClaim claim{fields(18, 4), fields(22, 4), fields.crc(14), local.deflated};
            widenFrom(extraFieldsAt(m_file, extraOffset, fields(28, 2)), {&claim.size, &claim.storedSize});
            local.claims.push_back(claim);
        }
        const auto [first, last] = m_found.descriptors.equal_range(local.dataOffset);
        for (auto at = first; at != last && local.claims.size() < 4; ++at)
            local.claims.emplace_back(at->second).deflated = local.deflated;
        return local;
    }

    /// Zero unless another record starts there, which shows the size to be right.
    [[nodiscard]] std::uint64_t endOfData(const ZipMarks::Local& local) const
    {
        for (const ZipClaim& claim : local.claims) {
            const std::uint64_t end = local.dataOffset + std::min(claim.storedSize, m_file.size());
            if (std::ranges::contains(signatures, std::string_view(readAround(m_file, end, 4))))
                return end;
        }
        return 0;
    }

    void addCentral(std::uint64_t offset)
    {
        const ZipFields fields{readAround(m_file, offset, centralHeaderBytes)};
        ZipMarks::Central central{nameAt(offset + centralHeaderBytes, fields(28, 2)),
                                  fields(42, 4),
                                  {fields(20, 4), fields(24, 4), fields.crc(16), fields(10, 2) == deflateMethod}};
        widenFrom(extraFieldsAt(m_file, offset + centralHeaderBytes + fields(28, 2), fields(30, 2)),
                  {&central.claim.size, &central.claim.storedSize, &central.headerOffset});
        if (central.name.size() == fields(28, 2)) // a name that is cut short could be another's
            m_found.centrals.push_back(std::move(central));
    }

    const Source& m_file;
    ZipMarks m_found;
    bool m_hasPickle = false;
    std::uint64_t m_nameBytes = 0;
};

} // namespace

ZipMarks findZipMarks(const Source& file, const Salvage& salvage)
{
    return MarkReader(file).read(findSignatures(file, salvage));
}

} // namespace tare
