#include "formats/torch/legacy.h"

#include "base/strings.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "formats/torch/storagetable.h"

namespace tare {
namespace {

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

/// A storage, whose count lies just before `start`.
struct Located {
    std::string key;
    StorageTable::Storage* storage = nullptr;
    std::uint64_t start = 0;

    [[nodiscard]] bool hasWrongCount(const Source& file) const
    {
        return start <= file.size() && littleEndian(file.peek(start - legacyCountBytes, legacyCountBytes)) !=
                                           storage->bytes / widthOf(storage->dtype);
    }
};

/// The counts are all that can show damage. A wrong one casts doubt on the storages on both its sides.
SourcePtr salvageStorage(const SourcePtr& file, std::span<const Located> fromHere, Salvage& salvage)
{
    const std::uint64_t bytes = fromHere.front().storage->bytes;
    for (const Located& place : fromHere.first(std::min<std::size_t>(fromHere.size(), 2))) {
        if (unlessDamaged([&] { return place.hasWrongCount(*file); }).value_or(true))
            return std::make_shared<LostSource>(bytes, Loss::Corrupt);
    }
    if (fromHere.front().start > file->size())
        return std::make_shared<LostSource>(bytes, Loss::CutOff);
    return salvage.storageAt(file, fromHere.front().start, bytes);
}

LegacyFile locateStorages(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage = nullptr)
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
                      {{Record::Kind::Other, "preamble", sliceOf(file, 0, pickleStart)},
                       {Record::Kind::Pickle, "data.pkl", sliceOf(file, pickleStart, keysStart - pickleStart)},
                       {Record::Kind::StorageKeys, "keys", sliceOf(file, keysStart, cursor.position() - keysStart)}}};

    std::set<std::string> seen;
    std::vector<Located> places;
    for (const Node* key : itemsOf(keys)) {
        const auto found = legacy.table.storages.find(Child{key}.name());
        if (found == legacy.table.storages.end() || !seen.insert(found->first).second)
            throw storagesDoNotMatch();
        places.push_back({found->first, &found->second, checkedAdd(legacy.end, legacyCountBytes)});
        legacy.end = checkedAdd(places.back().start, found->second.bytes);
    }
    if (seen.size() != legacy.table.storages.size())
        throw storagesDoNotMatch();

    for (std::size_t at = 0; at < places.size(); ++at) {
        const auto& [key, storage, start] = places[at];
        if (salvage) {
            storage->source = salvageStorage(file, std::span(places).subspan(at), *salvage);
        } else if (start + storage->bytes <= file->size()) {
            if (places[at].hasWrongCount(*file))
                throw storagesDoNotMatch();
            storage->source = sliceOf(file, start, storage->bytes);
        }
        if (!storage->source || asLost(storage->source))
            continue;
        checkpoint.storages.push_back(storage->source);
        legacy.records.push_back({Record::Kind::Storage, "data/" + key,
                                  sliceOf(file, start - legacyCountBytes, legacyCountBytes + storage->bytes)});
    }
    return legacy;
}

void checkWhatFollows(const SourcePtr& file, std::uint64_t end, Checkpoint& checkpoint)
{
    const std::uint64_t extra = file->size() - end;
    if (extra == 0)
        return;
    if (formatOf(*sliceOf(file, end, extra)))
        throw severalCheckpoints();
    checkpoint.records.push_back({Record::Kind::Other, "trailer", sliceOf(file, end, extra)});
    checkpoint.notes.push_back(
        Text::tr("%1 of other data follow the checkpoint, and are ignored.").with(formatBytes(extra)));
}

} // namespace

void readLegacy(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage)
{
    LegacyFile legacy = locateStorages(file, checkpoint, salvage);
    if (legacy.end > file->size() && !salvage)
        throw legacy.table.cutShortError(legacy.pickle, checkpoint, legacy.end - file->size(), true);
    checkpoint.records = std::move(legacy.records);
    checkpoint.firstNode = legacy.pickle.firstNode;
    checkWhatFollows(file, std::min(legacy.end, file->size()), checkpoint);
    rebuildValues(legacy.pickle, legacy.table.references(), checkpoint);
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
    checkpoint.records = {{Record::Kind::Pickle, "data.pkl", sliceOf(file, 0, cursor.position())}};
    checkpoint.firstNode = pickle.firstNode;
    checkWhatFollows(file, cursor.position(), checkpoint);
    if (!pickle.references.empty()) {
        throw Error(Error::Code::NotCheckpoint, Text::tr("It is a pickle whose data is kept outside it."),
                    Text::tr("If it was unpacked from a checkpoint, give that checkpoint, or zip its folder again."));
    }
    rebuildValues(pickle, {}, checkpoint);
    checkpoint.root = pickle.root;
}

bool isLegacy(const Source& /*file*/, std::string_view head)
{
    // The magic number, as a binary pickle or a text one.
    return (head.starts_with('\x80') &&
            head.substr(0, 24).contains("\x8A\x0A\x6C\xFC\x9C\x46\xF9\x20\x6A\xA8\x50\x19")) ||
           head.starts_with("L119547037146038801333356");
}

bool isPickle(const Source& /*file*/, std::string_view head)
{
    using namespace std::string_view_literals;
    if (head.starts_with('\x80'))
        return head.size() > 2 && head[1] >= 2 && head[1] <= 5;
    // Protocols 0 and 1 have no mark, but begin by memoizing a container or a global.
    if (startsWithAny(head, {"(dp0\n", "(dp1\n", "(lp0\n", "(lp1\n", "}q\0"sv, "}q\1", "]q\0"sv, "]q\1"}))
        return true;
    head.remove_prefix(std::min(head.find_first_not_of('('), head.size()));
    const std::vector<std::string_view> lines = split(head, '\n');
    return head.starts_with('c') && lines.size() > 2 && !lines[0].contains(' ') && !lines[1].contains(' ') &&
           (isOneOf(lines[2], {"p0", "p1"}) || startsWithAny(lines[2], {"q\0"sv, "q\1"}));
}

} // namespace tare
