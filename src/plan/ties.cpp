#include "plan/ties.h"

#include "plan/vocabulary.h"

#include <map>
#include <unordered_map>

namespace tare {

void Ties::restore(std::vector<Entry>& entries, Metadata& metadata)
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
    for (Entry& entry : restored) {
        metadata.erase(entry.key);
        m_restoredKeys.insert(entry.key);
        entries.push_back(std::move(entry));
    }
}

Metadata Ties::drop(std::vector<Item>& items, const Recipe& recipe, Remarks& remarks) const
{
    Metadata records;
    std::vector<std::string> repeated;
    std::map<std::pair<Tensor::View, DType>, std::string_view> firstNames;
    for (Item& item : items) {
        if (recipe.container != Container::Safetensors || !item.isWrittenTensor() || item.tensor()->elements() == 0)
            continue;
        const auto [first, isNew] = firstNames.emplace(std::pair(item.tensor()->view(), item.dtype), item.name);
        if (isNew)
            continue;
        if (recipe.tied == TiedPolicy::Once || (m_restoredKeys.contains(item.entry.key) && !recipe.restoreTies)) {
            item.fate = Fate::Tied;
            records.emplace(item.name, first->second);
        } else {
            repeated.push_back(item.name + " = " + std::string(first->second));
        }
    }
    std::erase_if(
        items, [this](const Item& item) { return !isWritten(item.fate) && m_restoredKeys.contains(item.entry.key); });
    if (!repeated.empty()) {
        remarks.notes.push_back(
            Text::tr("Tied, and written twice (--tied once writes one): %1").with(formatNames(repeated, 3)));
    }
    return records;
}

} // namespace tare
