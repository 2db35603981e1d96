#include "plan/metadata.h"

#include "checkpoint/strings.h"
#include "plan/patterns.h"
#include "plan/privacy.h"
#include "plan/scales.h"

namespace tare {
namespace {

void dropEntries(Metadata& metadata, const Recipe& recipe, Remarks& remarks)
{
    std::set<std::string> dropped;
    for (const std::string& pattern : recipe.dropMeta) {
        bool isUsed = false;
        for (const auto& [key, value] : metadata) {
            if (key != pattern && !matchesGlob(pattern, key))
                continue;
            isUsed = true;
            // Loaders need these two, so a wildcard spares them.
            if (key == pattern || !isOneOf(key, {"format", declarationsKey}))
                dropped.insert(key);
        }
        if (!isUsed)
            remarks.warnings.push_back(Text::tr("%1 \"%2\" matches no name.").with("--drop-meta", pattern));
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
    return input.format == Format::Safetensors &&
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
    // ModelSpec names a lone VAE after its model.
    const auto architecture = metadata.find("modelspec.architecture");
    if (recipe.extract == Component::Vae && architecture != metadata.end() && !architecture->second.contains('/'))
        architecture->second += "/vae";

    dropEntries(metadata, recipe, remarks);
    std::vector<std::string> set;
    for (const auto& [key, value] : recipe.setMeta) {
        metadata[key] = value;
        set.push_back(key);
    }
    if (!set.empty())
        remarks.notes.push_back(Text::tr("Metadata set: %1").with(formatNames(set, 12)));

    std::vector<std::string> revealing;
    for (const auto& [key, value] : metadata) {
        if (!recipe.setMeta.contains(key) && !whatItReveals(key, value).empty())
            revealing.push_back(key);
    }
    if (!revealing.empty()) {
        remarks.warnings.push_back(Text::tr("Metadata that may reveal private paths or training data is kept: %1. "
                                            "\"tare convert --drop-meta\" leaves it out.")
                                       .with(formatNames(revealing, 12)));
    }
    return metadata;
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
            (key != kohyaLegacyHashKey || (namesIn(output.draft.root) == namesIn(input.root) &&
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
