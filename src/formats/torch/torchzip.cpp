#include "formats/torch/torchzip.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/crc.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "formats/torch/scriptcode.h"
#include "formats/torch/storagetable.h"
#include "formats/zip/brokenzip.h"
#include "formats/zip/zipdirectory.h"
#include "formats/zip/zipsalvage.h"

#include <algorithm>
#include <unordered_map>

namespace tare {
namespace {

Error otherZip(const ZipDirectory& directory)
{
    std::vector<std::string> names;
    names.reserve(directory.entries.size());
    for (const ZipEntry& entry : directory.entries)
        names.push_back(entry.name);
    return {Error::Code::NotCheckpoint,
            Text::tr("It is a zip archive of other files (%1), not a PyTorch checkpoint.").with(formatNames(names, 3)),
            Text::tr("If there is a checkpoint inside, unpack it and give that file.")};
}

bool isMainPickle(const ZipEntry& entry)
{
    return lowerCase(lastPart(entry.name, '/')) == "data.pkl";
}

/// The folder that holds data.pkl, with its slash. Zipping again may have removed it or put others around it.
std::string findRoot(const ZipDirectory& directory)
{
    std::multimap<std::ptrdiff_t, std::string> rootsByDepth;
    for (const ZipEntry& entry : directory.entries) {
        if (isMainPickle(entry))
            rootsByDepth.emplace(std::ranges::count(entry.name, '/'), withoutLastPart(entry.name, '/'));
    }
    if (rootsByDepth.empty())
        throw otherZip(directory);
    if (rootsByDepth.count(rootsByDepth.begin()->first) > 1)
        throw severalCheckpoints();
    return rootsByDepth.begin()->second;
}

/// Gives what stands in for a storage that has no sound entry, from the entry's full name and its size.
using StandIn = std::function<SourcePtr(const std::string&, std::uint64_t)>;

class ArchiveReader {
public:
    /// Without a `standIn`, such a storage is an error.
    ArchiveReader(SourcePtr file, const ZipDirectory& directory, Checkpoint& checkpoint, StandIn standIn = {})
        : m_file(std::move(file)), m_checkpoint(checkpoint), m_standIn(std::move(standIn)), m_all(directory.entries),
          m_root(findRoot(directory)), m_storages(m_all.size())
    {
        m_entries.reserve(directory.entries.size());
        for (const ZipEntry& entry : directory.entries) {
            if (!isUnderRoot(entry))
                continue;
            if (!m_entries.emplace(nameOf(entry), &entry).second)
                throw damaged(Text::tr("Its zip archive has two entries named %1.").with(entry.name));
            if (const std::string lower = lowerCase(nameOf(entry)); lower != nameOf(entry))
                m_capitalised.emplace(lower, &entry);
        }
    }

    void read()
    {
        m_checkpoint.firstNode = m_checkpoint.tree.size();
        m_checkpoint.root = readValues("data");
        m_checkpoint.format = find("constants.pkl") || hasLostItsScript() ? &torchScriptFormat : &torchZipFormat;
        if (m_checkpoint.format == &torchScriptFormat) {
            m_checkpoint.constants = find("constants.pkl") ? readValues("constants") : nullptr;
            readCode();
        } else {
            listRecords();
        }
        for (const ZipEntry* record : byOffset()) {
            if (const SourcePtr& storage = storageIn(*record).source)
                m_checkpoint.storages.push_back(storage);
        }
        if (m_lacksCrcs) {
            m_checkpoint.notes.push_back(
                Text::tr("It was saved without CRCs, so damage to its tensors cannot be detected."));
        }
    }

private:
    [[nodiscard]] bool isUnderRoot(const ZipEntry& entry) const
    {
        return entry.name.starts_with(m_root) && !entry.name.ends_with('/');
    }

    [[nodiscard]] std::string_view nameOf(const ZipEntry& entry) const
    {
        return std::string_view(entry.name).substr(m_root.size());
    }

    /// Without a source unless the entry is a storage.
    Record& storageIn(const ZipEntry& entry) { return m_storages[static_cast<std::size_t>(&entry - m_all.data())]; }

    [[nodiscard]] std::vector<const ZipEntry*> byOffset() const
    {
        std::vector<const ZipEntry*> entries;
        for (const ZipEntry& entry : m_all) {
            if (isUnderRoot(entry))
                entries.push_back(&entry);
        }
        std::ranges::stable_sort(entries, {}, &ZipEntry::dataOffset);
        return entries;
    }

    [[nodiscard]] bool hasLostItsScript() const
    {
        return m_standIn && calleeName(m_checkpoint.root).starts_with("__torch__");
    }

    [[nodiscard]] const ZipEntry* find(const std::string& name) const
    {
        if (const auto found = m_entries.find(name); found != m_entries.end())
            return found->second;
        const auto found = m_capitalised.find(name);
        return found == m_capitalised.end() ? nullptr : found->second;
    }

    [[nodiscard]] const ZipEntry& entry(const std::string& name) const
    {
        const ZipEntry* found = find(name);
        if (!found)
            throw damaged(Text::tr("Its zip archive lacks the entry %1.").with(name));
        return *found;
    }

    [[nodiscard]] SourcePtr openChecked(const std::string& name) const
    {
        SourcePtr source = openZipEntry(m_file, entry(name), m_fileName);
        if (source->size() > limits::pickleBytes + (16 * source->storedSize()))
            throw pickleTooLarge();
        checkCrc(*source);
        return source;
    }

    [[nodiscard]] bool isBigEndian() const
    {
        const std::string order = find("byteorder") ? openChecked("byteorder")->peek(0, 16) : "little";
        if (!isOneOf(order, {"little", "big"}))
            throw damaged(Text::tr("It states the unknown byte order \"%1\".").with(order));
        return order == "big";
    }

    /// Reads NAME.pkl, whose storages are in the folder NAME.
    const Node* readValues(const std::string& name)
    {
        m_pickle = openChecked(name + ".pkl");
        Cursor cursor(m_pickle);
        const Pickle pickle = readPickle(cursor, m_checkpoint);
        StorageTable table(pickle);
        for (auto& [key, storage] : table.storages) {
            std::string path = childPath(name, key);
            const ZipEntry* found = find(path);
            if (m_standIn && (!found || found->size != storage.bytes)) {
                storage.source = m_standIn(m_root + path, storage.bytes);
                continue;
            }
            const ZipEntry& record = found ? *found : entry(path);
            storage.source = openZipEntry(m_file, record, m_fileName);
            if (storage.source->size() != storage.bytes) {
                throw damaged(Text::tr("The entry %1 has %2 bytes where %3 are due.")
                                  .with(record.name, storage.source->size(), storage.bytes));
            }
            storageIn(record) = {Record::Kind::Storage, std::move(path), storage.source};
            m_lacksCrcs = m_lacksCrcs || (record.crc == 0 && record.size > 4);
        }
        rebuildValues(pickle, table.references(), m_checkpoint, isBigEndian());
        return pickle.root;
    }

    [[nodiscard]] Result<SourcePtr> tryOpening(const ZipEntry& record) const
    {
        return attempt({}, [&] { return openZipEntry(m_file, record, m_fileName); });
    }

    void listRecords()
    {
        const ZipEntry* pickle = find("data.pkl");
        m_checkpoint.records.reserve(m_entries.size());
        for (const ZipEntry* record : byOffset()) {
            const std::string name(nameOf(*record));
            if (record == pickle) {
                m_checkpoint.records.push_back({Record::Kind::Pickle, name, m_pickle});
            } else if (storageIn(*record).source) {
                m_checkpoint.records.push_back(storageIn(*record));
            } else if (m_standIn && (name.starts_with("data/") || printable(name) != name)) {
                continue; // its name is damaged
            } else if (const auto other = tryOpening(*record)) {
                m_checkpoint.records.push_back({Record::Kind::Other, name, *other});
            } else { // nothing needs the entry, but the file cannot be written again without it
                m_checkpoint.records.clear();
                return;
            }
        }
        // PyTorch loads no archive without it, and writes it last.
        if (m_standIn && !find("version") && !find(".data/version"))
            m_checkpoint.records.push_back({Record::Kind::Other, "version", memorySource("3\n")});
    }

    void readCode()
    {
        for (const ZipEntry* record : byOffset()) {
            const std::string name(nameOf(*record));
            if (!name.starts_with("code/") || !name.ends_with(".py"))
                continue;
            m_checkpoint.tree.charge(checkedMultiply(std::max(record->size, record->storedSize), 4));
            std::string module = name.substr(5, name.size() - 8);
            std::ranges::replace(module, '/', '.');
            const SourcePtr code = openChecked(name);
            m_checkpoint.scriptClasses.merge(readScriptClasses(module, code->peek(0, code->size())));
        }
    }

    SourcePtr m_file;
    Checkpoint& m_checkpoint;
    SharedString m_fileName = m_checkpoint.name;
    StandIn m_standIn;
    const std::vector<ZipEntry>& m_all;
    std::string m_root;
    std::unordered_map<std::string_view, const ZipEntry*> m_entries; ///< by name under the root
    std::map<std::string, const ZipEntry*> m_capitalised; ///< by name in lower case, which PyTorch also finds
    std::vector<Record> m_storages;                       ///< one for each entry
    SourcePtr m_pickle;
    bool m_lacksCrcs = false;
};

void readRemains(const SourcePtr& file, Checkpoint& checkpoint, Salvage& salvage)
{
    const ZipRemains remains = salvageZip(file, salvage);
    if (std::ranges::none_of(remains.sound.entries, isMainPickle))
        throw damaged(Text::tr("Its list of contents, data.pkl, is missing or damaged, so no tensor can be named."));

    const auto standIn = [&](const std::string& name, std::uint64_t size) -> SourcePtr {
        // If there is room for its CRC and none is there, the file goes on with something else, such as zeros.
        if (const auto& last = remains.last;
            last && last->name == name && checkedAdd(last->dataOffset, size) + largestDescriptor > file->size()) {
            const SourcePtr rest = salvage.storageAt(file, last->dataOffset, size);
            return asLost(rest) ? rest : std::make_shared<LostSource>(size, Loss::CutOff, rest);
        }
        const bool isCutOff = remains.isCutShort && !remains.corrupt.contains(name);
        return std::make_shared<LostSource>(size, isCutOff ? Loss::CutOff : Loss::Corrupt);
    };
    ArchiveReader(file, remains.sound, checkpoint, standIn).read();
}

} // namespace

void readTorchZip(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage)
{
    if (salvage) {
        const auto holdsSeveral = [&] {
            const std::optional<ZipDirectory> directory = readZipDirectory(file);
            return directory && directory->strayBytes > 0 && holdsSecondArchive(file);
        };
        if (unlessDamaged(holdsSeveral).value_or(false))
            throw severalCheckpoints();
        readRemains(file, checkpoint, *salvage);
        return;
    }
    const std::optional<ZipDirectory> directory = readZipDirectory(file);
    if (!directory || directory->strayBytes > 0) {
        if (holdsSecondArchive(file))
            throw severalCheckpoints();
        if (!directory)
            throw explainBrokenZip(file, checkpoint);
    }
    ArchiveReader(file, *directory, checkpoint).read();
}

bool isZip(const Source& /*file*/, std::string_view head)
{
    return startsWithAny(head, {localSignature, endSignature});
}

} // namespace tare
