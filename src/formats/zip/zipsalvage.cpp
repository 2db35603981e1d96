#include "formats/zip/zipsalvage.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/zip/zipmarks.h"

#include <algorithm>

namespace tare {
namespace {

/// A header's fixed part, a name and the extra field, at most.
constexpr std::uint64_t longestHeader = localHeaderBytes + 1024 + 256;

/// A place where the header of a named entry is said to be.
struct Place {
    int witnesses = 0;
    std::set<ZipClaim> claims;
};
using Places = std::map<std::uint64_t, Place>;

bool othersAgree(const Places& places, std::uint64_t own, std::uint32_t crc)
{
    return std::ranges::all_of(places, [&](const Places::value_type& other) {
        return other.first == own || std::ranges::contains(other.second.claims, crc, &ZipClaim::crc);
    });
}

class Judge {
public:
    Judge(const SourcePtr& file, const Salvage& salvage)
        : m_file(file), m_salvage(salvage), m_marks(findZipMarks(*file, salvage))
    {
        for (const auto& [offset, local] : m_marks.locals)
            ++m_places[local.name][offset].witnesses;
        for (const ZipMarks::Central& central : m_marks.centrals) {
            Place& place = m_places[central.name][central.headerOffset];
            ++place.witnesses;
            place.claims.insert(central.claim);
        }
        // PyTorch can be told to write 0 for every CRC.
        std::int64_t votes = 0;
        for (const auto& [offset, local] : m_marks.locals) {
            if (!local.claims.empty() && local.claims.front().storedSize > 0)
                votes += local.claims.front().crc == 0 ? -1 : 1;
        }
        m_hasCrcs = votes >= 0;
    }

    ZipRemains judge()
    {
        ZipRemains remains{.isCutShort = m_marks.centrals.empty()};
        for (const auto& [name, places] : m_places) {
            if (auto entry = soundEntry(name, places))
                remains.sound.entries.push_back(std::move(*entry));
            else
                remains.corrupt.insert(name);
        }
        if (remains.isCutShort && !m_marks.locals.empty()) {
            const ZipMarks::Local& last = m_marks.locals.rbegin()->second;
            const auto endsInFile = [&](const ZipClaim& claim) {
                return claim.storedSize <= m_file->size() - std::min(m_file->size(), last.dataOffset);
            };
            if (std::ranges::none_of(last.claims, endsInFile)) {
                remains.corrupt.erase(last.name);
                if (!last.deflated && m_places[last.name].size() == 1)
                    remains.last = {.name = last.name, .dataOffset = last.dataOffset};
            }
        }
        dropMisnamed(remains.sound.entries);
        return remains;
    }

private:
    /// A damaged name can be that of another entry. Then the place that more records agree on counts; and if two are
    /// equally likely, neither does, unless they describe the same data.
    std::optional<ZipEntry> soundEntry(const std::string& name, Places places)
    {
        int most = 0;
        for (const auto& [offset, place] : places)
            most = std::max(most, place.witnesses);
        std::erase_if(places, [most](const auto& place) { return place.second.witnesses < most; });
        if (places.size() > 2)
            return std::nullopt;
        for (const auto& [offset, place] : places) {
            auto entry = soundEntryAt(name, offset, place.claims);
            if (entry && (places.size() == 1 || (m_hasCrcs && othersAgree(places, offset, entry->crc))))
                return entry;
        }
        return std::nullopt;
    }

    std::optional<ZipEntry> soundEntryAt(const std::string& name, std::uint64_t header, std::set<ZipClaim> claims)
    {
        std::set<std::uint64_t> starts;
        // Where the header is unreadable, a descriptor that agrees with the directory shows where the data starts.
        for (auto at = m_marks.descriptors.upper_bound(header);
             at != m_marks.descriptors.end() && at->first - header <= longestHeader && starts.empty(); ++at) {
            if (std::ranges::any_of(claims, [&](const ZipClaim& claim) {
                    return claim.crc == at->second.crc && claim.storedSize == at->second.storedSize;
                }))
                starts.insert(at->first);
        }
        const auto local = m_marks.locals.find(header);
        // A record of the directory that leads to another entry's header is believed only if their CRCs agree.
        if (local != m_marks.locals.end() && local->second.name == name)
            claims.insert(local->second.claims.begin(), local->second.claims.end());
        if (local != m_marks.locals.end())
            starts.insert(local->second.dataOffset);
        else if (header < m_file->size() && starts.empty())
            starts.insert(statedDataOffset(header));

        for (const std::uint64_t start : starts) {
            for (const ZipClaim& claim : claims) {
                ZipEntry entry{name, start, claim.storedSize, claim.size, m_hasCrcs ? claim.crc : 0, claim.deflated};
                if (isSound(entry))
                    return entry;
            }
        }
        return std::nullopt;
    }

    /// For a header of which only the signature is damaged.
    [[nodiscard]] std::uint64_t statedDataOffset(std::uint64_t header) const
    {
        return unlessDamaged([&] { return dataOffsetAfter(*m_file, header); }).value_or(header + localHeaderBytes);
    }

    /// An empty entry proves nothing, since wiped fields describe one. Nothing needs it either.
    bool isSound(const ZipEntry& entry)
    {
        if (entry.size == 0 || (!entry.deflated && entry.size != entry.storedSize) ||
            entry.storedSize > m_file->size() || entry.size > limits::expandedBytes(m_file->size()))
            return false;
        if (!m_hasCrcs && !hasDescriptor(entry))
            return false;
        const auto [known, isNew] =
            m_crcs.try_emplace({entry.dataOffset, entry.storedSize, entry.size, entry.deflated});
        if (isNew) {
            // Each byte belongs to one entry, or to a few if their records are damaged.
            m_bytesRead += entry.storedSize;
            if (m_bytesRead > 8 * m_file->size())
                throw damaged(Text::tr("The entries of its zip archive overlap."));
            const auto source = unlessDamaged([&] { return openZipEntry(m_file, entry, {}); });
            known->second = source ? m_salvage.crcOf(**source) : std::nullopt;
        }
        return known->second && (!m_hasCrcs || known->second == entry.crc);
    }

    [[nodiscard]] bool hasDescriptor(const ZipEntry& entry) const
    {
        const auto [first, last] = m_marks.descriptors.equal_range(entry.dataOffset);
        return std::any_of(first, last, [&](const auto& found) { return found.second.storedSize == entry.storedSize; });
    }

    /// Of two names for the same data, one is damaged. It would pass for a second root folder or for an entry of its
    /// own, so only a name that PyTorch gives its entries, under the usual root, stays.
    static void dropMisnamed(std::vector<ZipEntry>& entries)
    {
        const auto rootOf = [](const ZipEntry& entry) { return entry.name.substr(0, entry.name.find('/') + 1); };
        std::map<std::string, std::size_t> roots;
        std::map<std::uint64_t, std::size_t> names;
        for (const ZipEntry& entry : entries) {
            ++roots[rootOf(entry)];
            ++names[entry.dataOffset];
        }
        std::erase_if(entries, [&](const ZipEntry& entry) {
            const std::string inner = entry.name.substr(rootOf(entry).size());
            const bool isUsual = inner.starts_with("data/") || inner.starts_with("constants/") ||
                                 isOneOf(inner, {"data.pkl", "constants.pkl", "byteorder", "version"});
            return names[entry.dataOffset] > 1 && (!isUsual || roots[rootOf(entry)] == 1);
        });
    }

    SourcePtr m_file;
    const Salvage& m_salvage;
    ZipMarks m_marks;
    std::map<std::string, Places> m_places;
    bool m_hasCrcs = true;
    std::map<std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, bool>, std::optional<std::uint32_t>> m_crcs;
    std::uint64_t m_bytesRead = 0;
};

} // namespace

ZipRemains salvageZip(const SourcePtr& file, const Salvage& salvage)
{
    return Judge(file, salvage).judge();
}

} // namespace tare
