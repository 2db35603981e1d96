#include "formats/legacy.h"

#include "formats/sniff.h"
#include "formats/storagetable.h"

namespace tare {
namespace {

using Kind = Record::Kind;

struct LegacyFile {
    Pickle pickle;
    StorageTable table;
    std::uint64_t end = 0; ///< past the file's end if it is cut short
    std::vector<Record> records;
};

Error storagesDoNotMatch()
{
    return damaged(Text::tr("Its storages do not match the pickle that describes them."));
}

LegacyFile locateStorages(const SourcePtr& file, Checkpoint& checkpoint)
{
    Cursor cursor(file);
    for (int preamble = 0; preamble < 3; ++preamble) // the magic number, a version, facts about the machine
        readPickle(cursor, checkpoint);
    const std::uint64_t pickleStart = cursor.position();
    const Pickle pickle = readPickle(cursor, checkpoint);
    const std::uint64_t keysStart = cursor.position();
    const Node* keys = readPickle(cursor, checkpoint).root;
    LegacyFile legacy{pickle,
                      StorageTable(pickle),
                      cursor.position(),
                      {{Kind::Other, "preamble", sliceOf(file, 0, pickleStart)},
                       {Kind::Pickle, "data.pkl", sliceOf(file, pickleStart, keysStart - pickleStart)},
                       {Kind::StorageKeys, "keys", sliceOf(file, keysStart, cursor.position() - keysStart)}}};

    std::set<std::string> seen;
    for (const Node* key : itemsOf(keys)) {
        const auto found = legacy.table.storages.find(Child{key}.name());
        if (found == legacy.table.storages.end() || !seen.insert(found->first).second)
            throw storagesDoNotMatch();
        StorageTable::Storage& storage = found->second;
        const std::uint64_t start = checkedAdd(legacy.end, legacyCountBytes);
        legacy.end = checkedAdd(start, storage.bytes);
        if (legacy.end > file->size())
            continue;
        if (littleEndian(file->peek(start - legacyCountBytes, legacyCountBytes)) !=
            storage.bytes / widthOf(storage.dtype))
            throw storagesDoNotMatch();
        storage.source = sliceOf(file, start, storage.bytes);
        checkpoint.storages.push_back(storage.source);
        legacy.records.push_back({Kind::Storage, "data/" + found->first,
                                  sliceOf(file, start - legacyCountBytes, legacyCountBytes + storage.bytes)});
    }
    if (seen.size() != legacy.table.storages.size())
        throw storagesDoNotMatch();
    return legacy;
}

void checkWhatFollows(const SourcePtr& file, std::uint64_t end, Checkpoint& checkpoint)
{
    const std::uint64_t extra = file->size() - end;
    if (extra == 0)
        return;
    if (isReadable(sniff(*sliceOf(file, end, extra))))
        throw severalCheckpoints();
    checkpoint.records.push_back({Kind::Other, "trailer", sliceOf(file, end, extra)});
    checkpoint.warnings.push_back(
        Text::tr("%1 of other data follow the checkpoint, and are ignored.").with(formatBytes(extra)));
}

} // namespace

void readLegacy(const SourcePtr& file, Checkpoint& checkpoint)
{
    LegacyFile legacy = locateStorages(file, checkpoint);
    if (legacy.end > file->size())
        throw legacy.table.cutShortError(legacy.pickle, checkpoint, legacy.end - file->size(), true);
    checkpoint.records = std::move(legacy.records);
    checkpoint.firstNode = legacy.pickle.firstNode;
    checkWhatFollows(file, legacy.end, checkpoint);
    rebuildValues(legacy.pickle, legacy.table.references(), checkpoint);
    checkpoint.format = Format::Legacy;
    checkpoint.root = legacy.pickle.root;
}

StorageRef readLegacyStorage(const SourcePtr& file, Checkpoint& checkpoint)
{
    const LegacyFile legacy = locateStorages(file, checkpoint);
    const StorageRefs references = legacy.table.references();
    const auto found = references.find(legacy.pickle.root);
    if (found == references.end() || legacy.end > file->size())
        throw storagesDoNotMatch();
    return found->second;
}

void readPlainPickle(const SourcePtr& file, Checkpoint& checkpoint)
{
    Cursor cursor(file);
    const Pickle pickle = readPickle(cursor, checkpoint);
    checkpoint.records = {{Kind::Pickle, "data.pkl", sliceOf(file, 0, cursor.position())}};
    checkpoint.firstNode = pickle.firstNode;
    checkWhatFollows(file, cursor.position(), checkpoint);
    if (!pickle.references.empty()) {
        throw Error(Error::Code::NotCheckpoint, Text::tr("It is a pickle whose data is kept outside it."),
                    Text::tr("If it was unpacked from a checkpoint, give that checkpoint, or zip its folder again."));
    }
    rebuildValues(pickle, {}, checkpoint);
    checkpoint.format = Format::Pickle;
    checkpoint.root = pickle.root;
}

} // namespace tare
