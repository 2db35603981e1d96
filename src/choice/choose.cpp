#include "choice/choose.h"

#include "base/globs.h"
#include "checkpoint/paths.h"
#include "choice/filters.h"
#include "choice/partial.h"
#include "choice/parts.h"
#include "choice/renamer.h"
#include "models/survey.h"
#include "models/vocabulary.h"
#include "models/wholeness.h"

#include <algorithm>
#include <unordered_map>

namespace tare {
namespace {

/// With the EMA's counters, where they stood.
std::vector<Entry> withCounters(const Selection& selection)
{
    std::unordered_map<std::string_view, const Entry*> kept;
    for (const auto* entries : {&selection.dict.entries, &selection.model.counters}) {
        for (const Entry& entry : *entries)
            kept[entry.key] = &entry;
    }
    std::vector<Entry> entries;
    for (const Entry& stored : selection.model.stored.entries) {
        if (const auto found = kept.find(stored.key); found != kept.end())
            entries.push_back({stored.key, stored.name, found->second->path, found->second->node});
    }
    return entries;
}

/// A copy from another dict takes the keys that the stored one has.
std::vector<Entry> entriesWithStoredKeys(const Selection& selection)
{
    std::unordered_map<std::string_view, SharedString> keyOf;
    for (const Entry& entry : selection.model.stored.entries)
        keyOf[entry.name] = entry.key;
    const bool hasCounters = selection.taken == Taken::Ema && !selection.model.counters.empty() &&
                             selection.model.emas.size() == 1 && selection.model.emas.front().isInline;
    std::vector<Entry> entries = hasCounters ? withCounters(selection) : selection.dict.entries;
    for (Entry& entry : entries) {
        if (entry.path != childPath(selection.model.stored.path, entry.key))
            entry.key = keyOf.contains(entry.name) ? keyOf[entry.name] : entry.name;
    }
    return entries;
}

/// Adds an entry for each tie that `metadata` records, so that renames and filters reach it, and drops the record.
/// Returns their keys.
std::set<std::string> restoreTies(std::vector<Entry>& entries, Metadata& metadata)
{
    std::unordered_map<std::string_view, const Entry*> byKey;
    for (const Entry& entry : metadata.size() > metadata.count("format") ? std::span(entries) : std::span<Entry>())
        byKey[entry.key] = &entry;

    std::vector<Entry> restored;
    for (const auto& [key, target] : metadata) {
        const auto found = byKey.find(target);
        if (found == byKey.end() || !found->second->tensor() || byKey.contains(key) || !isParameterName(key))
            continue;
        const Entry& twin = *found->second;
        const std::string wrapper = twin.key.substr(0, twin.key.size() - std::min(twin.key.size(), twin.name.size()));
        restored.push_back({key, key.substr(key.starts_with(wrapper) ? wrapper.size() : 0), key, twin.node});
    }
    std::set<std::string> keys;
    for (Entry& entry : restored) {
        metadata.erase(entry.key);
        keys.insert(entry.key);
        entries.push_back(std::move(entry));
    }
    return keys;
}

void renameItems(Chosen& chosen, const Choice& choice)
{
    Renamer rename(choice);
    for (Item& item : chosen.items)
        item.name = rename(choice.keepsKeys ? item.entry.key : item.name);
    if (rename.hasIdlePrefix())
        remarkOnIdleRemoval(choice, choice.stripPrefix, matchesNoName("--strip-prefix", choice.stripPrefix),
                            chosen.remarks);
    for (const std::string& pattern : rename.unused())
        chosen.remarks.notes.push_back(matchesNoName("--rename", pattern));
}

bool isDistributedTensor(const Node& node)
{
    const auto isItsClass = [](const Node* part) { return globalName(part).starts_with("torch.distributed."); };
    const auto* object = node.as<Object>();
    return object && (isItsClass(object->callee) || std::ranges::any_of(itemsOf(object->arguments), isItsClass));
}

} // namespace

Chosen choose(const Checkpoint& checkpoint, Contents contents, const Choice& choice,
              std::span<const Checkpoint* const> donors)
{
    checkGlobs(choice.include);
    checkGlobs(choice.exclude);
    std::vector<Purpose> purposes = purposesOf(checkpoint, contents);
    Selection selection = selectWeights(checkpoint, std::move(contents), choice);
    Anatomy anatomy(selection.dict.entries);
    Chosen chosen{.purposes = std::move(purposes),
                  .selection = std::move(selection),
                  .anatomy = std::move(anatomy),
                  .metadata = checkpoint.metadata};

    std::vector<Entry> entries =
        choice.keepsKeys ? entriesWithStoredKeys(chosen.selection) : chosen.selection.dict.entries;
    chosen.restoredTies = restoreTies(entries, chosen.metadata);
    chosen.items = itemsFor(entries, chosen.anatomy);
    replaceParts(chosen.items, chosen.anatomy, choice, donors, chosen.remarks, *chosen.tree);
    chooseParts(chosen.items, chosen.anatomy, choice, chosen.remarks);
    renameItems(chosen, choice);
    filterItems(chosen.items, choice, chosen.remarks);

    for (const Item& item : chosen.items) {
        if (isWritten(item.fate) && isOpaqueTensor(*item.entry.node) && !surveyValue(*item.entry.node).isLoadable)
            throw cannotUnpack(item);
    }
    refusePartialModel(checkpoint, chosen);
    return chosen;
}

void requireDistinctNames(const std::vector<Item>& items)
{
    std::unordered_map<std::string_view, const Item*> byName(items.size());
    for (const Item& item : items) {
        if (!isWritten(item.fate) && item.fate != Fate::Tied)
            continue;
        if (const auto [first, isNew] = byName.emplace(item.name, &item); !isNew) {
            throw Error(Error::Code::Conflict,
                        Text::tr("\"%1\" and \"%2\" would both be named \"%3\".")
                            .with(first->second->entry.path, item.entry.path, item.name),
                        Text::tr("Change the renames, or keep the stored names with \"tare convert-sd\"."));
        }
    }
}

Error cannotUnpack(const Item& item)
{
    if (isDistributedTensor(*item.entry.node)) {
        return {Error::Code::Unsupported,
                Text::tr("\"%1\" is a DTensor or a ShardedTensor, so the file holds only one rank's share.")
                    .with(item.name),
                calleeName(item.entry.node).contains("ShardedTensor") ? mergeTheRanks() : giveAllRanks()};
    }
    return {Error::Code::Unsupported,
            Text::tr("\"%1\" is a special kind of tensor that only its own class can unpack.").with(item.name),
            Text::tr("Save it as a plain tensor from PyTorch, or leave it out with {--exclude}.")};
}

} // namespace tare
