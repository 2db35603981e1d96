#include "plan/convert/metadata.h"

#include "base/globs.h"
#include "base/json.h"
#include "base/strings.h"
#include "choice/filters.h"
#include "formats/format.h"
#include "models/privacy.h"
#include "models/scalenames.h"
#include <utility>

namespace tare {
namespace {

/// diffusers keeps a LoRA's alpha and rank here, as JSON.

/// The model needs the rest of it.
std::string withoutSecrets(const std::string& adapterConfig)
{
    OrderedJson config = parsedOrNull(adapterConfig);
    if (!config.is_object())
        return "{}";
    for (const auto& [key, value] : config.items()) {
        if (holdsSecret("", OrderedJson{{key, value}}.dump()))
            value = nullptr;
    }
    return config.dump();
}

void dropPrivateEntries(Metadata& metadata, const Recipe& recipe, Remarks& remarks)
{
    std::vector<std::string> dropped;
    std::vector<std::string> kept;
    for (const auto& [key, value] : metadata) {
        if (recipe.setMeta.contains(key) || isNamedBy(recipe.keepMeta, key) || whatItReveals(key, value).empty())
            continue;
        (isLeftOutAsPrivate(key, value, recipe) ? dropped : kept).push_back(key);
    }
    for (const std::string& key : dropped) {
        if (parsedOrNull(metadata[key]).contains("lora_alpha") || key == adapterConfigKey)
            metadata[key] = withoutSecrets(metadata[key]);
        else
            metadata.erase(key);
    }
    noteLeftOutAsPrivate(dropped, remarks);
    if (!kept.empty())
        remarks.notes.push_back(
            Text::tr("Kept, though it tells of the training data ({--drop-private} leaves it out): %1")
                .with(formatNames(kept, 12)));
}

void dropEntries(Metadata& metadata, const Recipe& recipe, Remarks& remarks)
{
    std::set<std::string> dropped;
    for (const std::string& pattern : recipe.dropMeta) {
        bool isUsed = false;
        for (const auto& [key, value] : metadata) {
            if (key != pattern && !matchesGlob(pattern, key))
                continue;
            isUsed = true;
            // Loaders need these, so a wildcard spares them.
            if (key == pattern ||
                !(isOneOf(key, {"format", declarationsKey, adapterConfigKey}) || isNamedBy(recipe.keepMeta, key)))
                dropped.insert(key);
        }
        if (!isUsed)
            remarkOnIdleRemoval(recipe.choice, pattern, matchesNoName("--drop-meta", pattern), remarks);
    }
    std::erase_if(metadata, [&](const auto& pair) { return dropped.contains(pair.first); });
    if (!dropped.empty())
        remarks.notes.push_back(
            Text::tr("Metadata dropped: %1").with(formatNames({dropped.begin(), dropped.end()}, 12)));
}

/// Whether the output's bytes after its header are the input's.
bool keepsData(const Output& output, const Checkpoint& input)
{
    std::map<std::pair<DType, std::string_view>, SourcePtr> inOrder; // the writer's
    for (const Transfer& transfer : output.transfers) {
        if (transfer.source.elements() > 0)
            inOrder[{transfer.dtype, transfer.names.front()}] =
                transfer.dtype == transfer.source.dtype ? transfer.source.storage : nullptr;
    }
    std::vector<SourcePtr> storages = input.storages;
    std::erase_if(storages, [](const SourcePtr& storage) { return storage->size() == 0; });
    return input.format == &safetensorsFormat &&
           std::ranges::equal(inOrder, storages, {}, [](const auto& pair) { return pair.second; });
}

std::set<std::string_view> namesIn(const Node* dict)
{
    std::set<std::string_view> names;
    for (const auto& [key, value] : pairsOf(dict))
        names.insert(textOf(key).value_or(""));
    return names;
}

} // namespace

Metadata trainingEntriesOf(Metadata metadata)
{
    std::erase_if(metadata, [](const auto& pair) { return !pair.first.starts_with("ss_"); });
    return metadata;
}

Metadata editedMetadata(Metadata metadata, const Recipe& recipe, Remarks& remarks)
{
    // ModelSpec names a part after its model.
    const auto architecture = metadata.find("modelspec.architecture");
    if (recipe.choice.extract != Component::None && architecture != metadata.end() &&
        !architecture->second.contains('/'))
        architecture->second.append("/").append(nameOf(recipe.choice.extract));
    dropEntries(metadata, recipe, remarks);
    dropPrivateEntries(metadata, recipe, remarks);

    std::vector<std::string> set;
    for (const auto& [key, value] : recipe.setMeta) {
        metadata[key] = value;
        set.push_back(key);
    }
    if (!set.empty())
        remarks.notes.push_back(Text::tr("Metadata set: %1").with(formatNames(set, 12)));

    return metadata;
}

bool isNamedBy(const std::vector<std::string>& patterns, const std::string& key)
{
    return std::ranges::contains(patterns, key) || matchesAny(patterns, key);
}

bool isLeftOutAsPrivate(const std::string& key, const std::string& value, const Recipe& recipe)
{
    return !isNamedBy(recipe.keepMeta, key) &&
           (recipe.dropPrivate ? !whatItReveals(key, value).empty() : holdsSecret(key, value));
}

void noteLeftOutAsPrivate(const std::vector<std::string>& keys, Remarks& remarks)
{
    if (!keys.empty())
        remarks.notes.push_back(
            Text::tr("Left out as private ({--keep-meta} keeps it): %1").with(formatNames(keys, 50)));
}

void dropPrivateItems(std::vector<Item>& items, const Recipe& recipe, Remarks& remarks)
{
    std::vector<std::string> dropped;
    for (Item& item : items) {
        if (!isWritten(item.fate) || item.tensor() || isNamedBy(recipe.keepMeta, item.name) ||
            !holdsSecret(item.name, *item.entry.node))
            continue;
        item.fate = Fate::Private;
        dropped.push_back(item.name);
        if (item.name.ends_with("_extra_state")) {
            remarks.refuse(Text::tr("The model needs \"%1\" to load, but it holds a path or a token.").with(item.name),
                           Text::tr("Keep it with {--keep-meta}, or leave it out with {--exclude}."));
        }
    }
    noteLeftOutAsPrivate(dropped, remarks);
}

bool scalesAdapter(const Metadata& metadata)
{
    const auto found = metadata.find(adapterConfigKey);
    const OrderedJson config = parsedOrNull(found == metadata.end() ? "" : found->second);
    const auto entries = config.items();
    // NOLINTNEXTLINE(modernize-use-ranges): the library's items are no range
    return std::any_of(entries.begin(), entries.end(), [&config](const auto& entry) {
        const std::string_view name = lastPart(entry.key());
        const OrderedJson& setting = entry.value();
        // Without the entry, a loader takes alpha to be the rank.
        return (name == "lora_alpha" && setting != memberOf(config, std::string(withoutLastPart(entry.key())) + "r")) ||
               (name == "use_rslora" && setting == true) ||
               (name.ends_with("_pattern") && setting.is_object() && !setting.empty());
    });
}

void dropHashes(Output& output)
{
    for (const std::string& key : std::exchange(output.hashKeys, {}))
        output.draft.metadata.erase(key);
}

std::vector<std::string> reserveHashes(Output& output, const Checkpoint& input, const Metadata& given)
{
    Metadata& metadata = output.draft.metadata;
    for (const auto& [key, width] :
         {std::pair(modelSpecHashKey, 66U), std::pair(kohyaHashKey, 64U), std::pair(kohyaLegacyHashKey, 8U)}) {
        const auto entry = metadata.find(std::string(key));
        if (entry == metadata.end() || (given.contains(entry->first) && entry->second != "auto"))
            continue;
        // A hash of unchanged data is left alone: if it is wrong, it shows that the data was damaged.
        const bool holds =
            entry->second != "auto" && keepsData(output, input) &&
            (key != kohyaLegacyHashKey || (namesIn(output.draft.root()) == namesIn(input.root) &&
                                           trainingEntriesOf(metadata) == trainingEntriesOf(input.metadata)));
        if (!holds) {
            entry->second.assign(width, '0');
            output.hashKeys.push_back(entry->first);
        }
    }
    std::vector<std::string> dropped;
    for (const auto& [key, value] : metadata) {
        if (key.starts_with("modelspec.hash_") && key != modelSpecHashKey && !given.contains(key) &&
            !keepsData(output, input))
            dropped.push_back(key);
    }
    for (const std::string& key : dropped)
        metadata.erase(key);
    return dropped;
}

} // namespace tare
