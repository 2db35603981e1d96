#include "choice/declarations.h"

#include "base/json.h"
#include "base/strings.h"
#include "models/scalenames.h"

#include <algorithm>

namespace tare {

/// A new tensor in the module of `weight`.
Item besides(const Item& weight, std::string_view leaf, const Node* node)
{
    const SharedString name = layerNameOf(weight.entry.name).append(leaf);
    const std::string folder(withoutLastPart(weight.entry.path, '/'));
    return {{name, name, folder.empty() ? name : SharedString(folder + name), node},
            weight.name == weight.entry.name ? name : SharedString(layerNameOf(weight.name).append(leaf)),
            Fate::Copied,
            node->tensor->dtype,
            weight.component,
            Fate::Added};
}

const Node* addDeclaration(const std::string& json, Tree& tree)
{
    return tree.addTensor(contiguousTensor(memorySource(json), DType::UInt8, {json.size()}));
}

bool moveDeclarations(std::vector<Item>& items, const Anatomy& anatomy, const std::string& declarations, bool always,
                      Tree& tree)
{
    const auto parsed = parsedOrNull(declarations);
    const auto layerOf = [&layers = memberOf(parsed, "layers")](std::string_view name) -> const OrderedJson& {
        return memberOf(layers, name.substr(0, name.rfind('.')));
    };
    std::set<std::string_view> names;
    for (const Item& item : items) {
        if (isWritten(item.fate))
            names.insert(item.name);
    }
    std::vector<Item> added;
    bool isStale = false;
    for (const Item& item : items) {
        if (!item.tensor() || !item.entry.name.ends_with(".weight"))
            continue;
        // Some files leave the prefix out.
        const OrderedJson& whole = layerOf(item.entry.name);
        const OrderedJson& layer = whole.is_object() ? whole : layerOf(anatomy.bareName(item.entry.name));
        if (!layer.is_object())
            continue;
        const bool isQuantized = isWritten(item.fate) && !item.origin && item.dtype == item.tensor()->dtype;
        isStale = isStale || always || !isQuantized || item.name != item.entry.name;
        if (isQuantized && !names.contains(layerNameOf(item.name).append(declarationLeaf))) {
            added.push_back(besides(item, declarationLeaf, addDeclaration(nlohmann::json(layer).dump(), tree)));
        }
    }
    if (isStale)
        std::ranges::move(added, std::back_inserter(items));
    return isStale;
}

void declareInTensors(Chosen& chosen, Metadata& metadata, bool always)
{
    const auto found = metadata.find(declarationsKey);
    if (found != metadata.end() && moveDeclarations(chosen.items, chosen.anatomy, found->second, always, *chosen.tree))
        metadata.erase(found);
}

} // namespace tare
