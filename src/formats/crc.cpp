#include "formats/crc.h"

#include "base/error.h"

#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace tare {
namespace {

constexpr std::size_t chunkBytes = std::size_t{512} << 10U;
// A strided view is read in very many pieces. Past this many, the others are read again by finish().
constexpr std::size_t mostRuns = 4096;
// Joining the CRC of a short read costs more than reading it again in a long one, so a reader that keeps making them
// leaves them to finish().
constexpr std::size_t shortReadBytes = std::size_t{16} << 10U;
constexpr std::size_t mostShortReads = 64;

void readThrough(const Source& source, std::uint64_t offset, std::uint64_t end, const ReadContext& context)
{
    std::vector<char> buffer(std::min<std::uint64_t>(chunkBytes, end - offset));
    for (; offset < end; offset += buffer.size())
        source.read(offset, std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), end - offset)), context);
}

Error mismatch(const RecordedCrc& recorded, const std::string& tensor)
{
    Error error = damaged(
        tensor.empty() ? Text::tr("The entry %1 fails its CRC check.").with(recorded.entry)
                       : Text::tr("The data of \"%1\" (entry %2) fails its CRC check.").with(tensor, recorded.entry));
    error.file = recorded.file.str();
    return error;
}

} // namespace

std::uint32_t crc32Of(std::span<const char> bytes, std::uint32_t before)
{
    return bytes.empty() ? before : libdeflate_crc32(before, bytes.data(), bytes.size());
}

std::uint32_t joinCrcs(std::uint32_t first, std::uint32_t second, std::uint64_t secondSize)
{
    // On Windows, zlib takes the size in 32 bits. Joining a CRC of 0 only moves the first one along.
    constexpr std::uint32_t longestStep = 1U << 30U;
    uLong moved = first;
    for (; secondSize > longestStep; secondSize -= longestStep)
        moved = crc32_combine(moved, 0, longestStep);
    return static_cast<std::uint32_t>(crc32_combine(moved, second, static_cast<z_off_t>(secondSize)));
}

void CrcAudit::Entry::add(std::uint64_t offset, Run run)
{
    const auto next = runs.lower_bound(offset);
    const auto previous = next == runs.begin() ? runs.end() : std::prev(next);
    const std::uint64_t previousEnd = previous == runs.end() ? 0 : previous->first + previous->second.size;
    if (previousEnd > offset || (next != runs.end() && next->first < offset + run.size))
        return;
    if (next != runs.end() && next->first == offset + run.size) {
        run = {run.size + next->second.size, joinCrcs(run.crc, next->second.crc, next->second.size)};
        runs.erase(next);
    }
    if (previous != runs.end() && previousEnd == offset)
        previous->second = {previous->second.size + run.size, joinCrcs(previous->second.crc, run.crc, run.size)};
    else if (runs.size() < mostRuns || offset == 0)
        runs.emplace(offset, run);
}

void CrcAudit::Reader::poll() const
{
    if (m_audit.m_poll)
        m_audit.m_poll();
}

void CrcAudit::Reader::saw(const Source& source, const RecordedCrc& recorded, std::uint64_t offset,
                           std::span<const char> bytes) const
{
    m_shortReads =
        &source == std::exchange(m_lastSource, &source) && bytes.size() < shortReadBytes ? m_shortReads + 1 : 0;
    if (m_shortReads > mostShortReads)
        return;
    const Run run{bytes.size(), crc32Of(bytes)};
    const std::scoped_lock lock(m_audit.m_mutex);
    Entry& entry = m_audit.m_entries[&source];
    if (!entry.source) {
        entry.source = &source;
        entry.tensor = m_tensor;
    }
    entry.add(offset, run);
    const Run& first = entry.runs.begin()->second;
    if (first.size == source.size() && first.crc != recorded.crc)
        throw mismatch(recorded, entry.tensor);
}

void CrcAudit::finish()
{
    for (auto& [source, entry] : m_entries) {
        // Each gap that is read joins the first run.
        while (entry.runs.begin()->second.size < source->size()) {
            auto next = entry.runs.begin();
            const std::uint64_t start = next->first == 0 ? (next++)->second.size : 0;
            readThrough(*source, start, next == entry.runs.end() ? source->size() : next->first,
                        Reader(*this, entry.tensor));
        }
    }
}

bool haveSameBytes(const Source& a, const Source& b, const Poll& poll)
{
    constexpr std::uint64_t chunk = 1U << 20U;
    bool same = a.size() == b.size();
    for (std::uint64_t at = 0; same && at < a.size(); at += chunk) {
        if (poll)
            poll();
        same = a.peek(at, chunk) == b.peek(at, chunk);
    }
    return same;
}

void checkCrc(const Source& source)
{
    CrcAudit audit;
    readThrough(source, 0, source.size(), CrcAudit::Reader(audit, {}));
}

} // namespace tare
