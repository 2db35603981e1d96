#include "plan/convert/ties.h"

#include "formats/format.h"
#include "models/vocabulary.h"

#include <map>
#include <unordered_map>

namespace tare {

Metadata dropTies(Chosen& chosen, const Recipe& recipe)
{
    Metadata records;
    std::vector<std::string> repeated;
    std::map<std::pair<Tensor::View, DType>, std::string_view> firstNames;
    DistinctTensors seen(chosen.items.size());
    const bool hasTies = std::ranges::any_of(
        chosen.items, [&](const Item& item) { return item.isWrittenTensor() && !seen.isNew(*item.tensor()); });
    for (Item& item : chosen.items) {
        if (!hasTies || recipe.format->sharesStorage || !item.isWrittenTensor() || item.tensor()->elements() == 0)
            continue;
        const auto [first, isNew] = firstNames.emplace(std::pair(item.tensor()->view(), item.dtype), item.name);
        if (isNew)
            continue;
        if (recipe.tied == TiedPolicy::Once || (chosen.restoredTies.contains(item.entry.key) && !recipe.restoreTies)) {
            item.fate = Fate::Tied;
            records.emplace(item.name, first->second);
        } else {
            repeated.push_back(item.name + " = " + std::string(first->second));
        }
    }
    std::erase_if(chosen.items, [&](const Item& item) {
        return !isWritten(item.fate) && chosen.restoredTies.contains(item.entry.key);
    });
    if (!repeated.empty()) {
        chosen.remarks.notes.push_back(
            Text::tr("Tied, and written twice ({--tied once} writes one): %1").with(formatNames(repeated, 3)));
    }
    return records;
}

} // namespace tare
