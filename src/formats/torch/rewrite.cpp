#include "formats/torch/rewrite.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/format.h"
#include "formats/pickle/pickleeditor.h"
#include "formats/pickle/picklewriter.h"
#include "formats/torch/legacy.h"
#include "formats/torch/tar.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

std::string storageName(const Node* key)
{
    return "data/" + Child{key}.name();
}

class Rewriter {
public:
    Rewriter(Draft& draft, Draft::EditedInput& edited, const Checkpoint& original)
        : m_draft(draft), m_edited(edited), m_edit(edited.edit), m_original(original),
          m_isZip(m_edit.asZip || original.format == &torchZipFormat),
          m_becomesZip(m_isZip && original.format != &torchZipFormat)
    {
    }

    std::vector<Record> rewrite()
    {
        nameNewSegments();
        const EditedPickle pickle = editPickle(recordOf(Record::Kind::Pickle)->source, changes());
        m_pickle = pickle.bytes;
        for (const std::size_t reference : pickle.references) {
            const Node& node = m_original.tree[m_original.firstNode + reference];
            const auto* persistent = m_edit.blanked.contains(&node) ? nullptr : node.as<Persistent>();
            if (const Node* key = persistent ? itemAt(persistent->id, 2) : nullptr)
                m_used.insert(storageName(key));
        }

        std::vector<Record> records;
        for (const Record& record : m_original.records) {
            if (SourcePtr source = m_becomesZip ? contentForZip(record) : contentOf(record))
                records.push_back({record.kind, record.name, std::move(source)});
        }
        if (m_becomesZip) {
            records.push_back({Record::Kind::Other, "byteorder", memorySource("little")});
            records.push_back({Record::Kind::Other, "version", memorySource("3\n")});
        }
        addSegments(records);
        return records;
    }

private:
    [[nodiscard]] const Record* recordOf(Record::Kind kind) const
    {
        return std::to_address(std::ranges::find(m_original.records, kind, &Record::kind));
    }

    /// The segments that the draft has so far are those of cast tensors.
    void nameNewSegments()
    {
        std::string prefix = "data/c";
        const auto isTaken = [&](const Record& record) { return lowerCase(record.name).starts_with(prefix); };
        while (std::ranges::any_of(m_original.records, isTaken))
            prefix += 'c';
        for (std::size_t segment = 0; segment < m_draft.segments.size(); ++segment)
            m_edited.segmentNames.push_back(prefix + std::to_string(segment));

        const auto order = std::ranges::find(m_original.records, "byteorder", &Record::name);
        if (!m_draft.segments.empty() && order != m_original.records.end() && order->source->peek(0, 3) == "big") {
            throw Error(Error::Code::Unsupported, Text::tr("It is big-endian, so its weights cannot be cast in place."),
                        Text::tr("Convert it to a new file instead."));
        }
    }

    [[nodiscard]] PickleChanges changes() const
    {
        const std::size_t first = m_original.firstNode;
        PickleChanges changes;
        for (const auto& [container, position] : m_edit.removed)
            changes.removed.emplace(container->id - first, position);
        changes.replacementOf = [this, first](std::size_t node, WrittenMemo& memo) {
            return replacementOf(m_original.tree[first + node], memo);
        };
        return changes;
    }

    std::optional<std::string> replacementOf(const Node& node, WrittenMemo& memo) const
    {
        if (m_edit.blanked.contains(&node))
            return writePickleFragment(m_draft, Node(), memo);
        const std::string name = globalName(&node);
        if (const auto renamed = m_edit.renamed.find(name); renamed != m_edit.renamed.end())
            return writePickleFragment(m_draft, Node{renamed->second, nullptr}, memo);
        // In a legacy file, a module's class is a reference, and a storage's has one field more.
        const bool isLegacyForm = node.as<Persistent>() || (!name.empty() && !name.starts_with("copyreg.extension"));
        if ((node.tensor && m_draft.placements.contains(&node)) || (m_becomesZip && isLegacyForm))
            return writePickleFragment(m_draft, node, memo);
        return std::nullopt;
    }

    /// Null for a record that goes.
    [[nodiscard]] SourcePtr contentOf(const Record& record) const
    {
        switch (record.kind) {
        case Record::Kind::Pickle: return m_pickle;
        case Record::Kind::Storage: return m_used.contains(record.name) ? record.source : nullptr;
        case Record::Kind::StorageKeys: return usedKeys(record.source);
        case Record::Kind::TarHeader: return memorySource(tarHeaderFor(*record.source, m_pickle->size()));
        case Record::Kind::TarPadding: return memorySource(tarPaddingFor(m_pickle->size()));
        case Record::Kind::Other: break;
        }
        // These two promise PyTorch's own layout of the zip, byte for byte.
        return isOneOf(record.name, {".format_version", ".storage_alignment"}) ? nullptr : record.source;
    }

    [[nodiscard]] SourcePtr contentForZip(const Record& record) const
    {
        if (record.kind == Record::Kind::Storage && m_used.contains(record.name))
            return sliceOf(record.source, legacyCountBytes, record.source->size() - legacyCountBytes);
        return record.kind == Record::Kind::Pickle ? m_pickle : nullptr;
    }

    [[nodiscard]] SourcePtr usedKeys(const SourcePtr& list) const
    {
        Checkpoint scratch;
        Cursor cursor(list);
        const Node* keys = readPickle(cursor, scratch).root;
        PickleChanges changes;
        for (std::size_t at = 0; at < itemsOf(keys).size(); ++at) {
            if (!m_used.contains(storageName(itemAt(keys, at))))
                changes.removed.emplace(keys->id, at);
        }
        return changes.removed.empty() ? list : editPickle(list, changes).bytes;
    }

    /// The new storages go before the old ones, or last.
    void addSegments(const std::vector<Record>& records)
    {
        const std::vector<std::size_t> newSegments =
            std::ranges::to<std::vector>(std::views::iota(0UZ, m_draft.segments.size()));
        const auto firstStorage = std::ranges::find(records, Record::Kind::Storage, &Record::kind) - records.begin();
        for (const Record& record : records) {
            m_edited.segmentOrder.push_back(m_draft.segments.size());
            m_draft.segments.push_back({DType::UInt8, record.source->size()});
            m_edited.segmentNames.push_back(record.name);
        }
        m_edited.segmentOrder.insert(m_edited.segmentOrder.begin() + firstStorage, newSegments.begin(),
                                     newSegments.end());
        m_edited.isZip = m_isZip;
    }

    Draft& m_draft;
    Draft::EditedInput& m_edited;
    const Edit& m_edit;
    const Checkpoint& m_original;
    bool m_isZip;
    bool m_becomesZip;
    SourcePtr m_pickle;
    std::set<std::string> m_used;
};

} // namespace

std::vector<Record> completeEdit(Draft& draft, const Checkpoint& original)
{
    auto* edited = std::get_if<Draft::EditedInput>(&draft.content);
    return edited ? Rewriter(draft, *edited, original).rewrite() : std::vector<Record>();
}

} // namespace tare
