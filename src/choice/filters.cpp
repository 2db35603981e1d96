#include "choice/filters.h"

#include "base/globs.h"
#include "base/strings.h"
#include "choice/quantized.h"
#include "models/anatomy.h"
#include "models/scalenames.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tare {
namespace {

bool isExcluded(const Item& item, const Choice& choice)
{
    return (!choice.include.empty() && !matchesAny(choice.include, item.name)) ||
           matchesAny(choice.exclude, item.name) ||
           (choice.cleanAuxBn && std::ranges::contains(split(item.entry.name, '.'), "aux_bn"));
}

/// A marker stays or goes with its denoiser, unless a pattern names it.
void followDenoiser(std::vector<Item>& items, const Choice& choice)
{
    const bool keepsDenoiser = std::ranges::any_of(items, [](const Item& item) {
        return item.component == Component::Denoiser && isWritten(item.fate) && !isSamplingMarker(item.entry.name);
    });
    for (Item& item : items) {
        const bool isFiltered = isWritten(item.fate) || item.fate == Fate::Excluded;
        if (isFiltered && item.component == Component::Denoiser && isSamplingMarker(item.entry.name) &&
            !matchesAny(choice.include, item.name) && !matchesAny(choice.exclude, item.name))
            item.fate = keepsDenoiser ? Fate::Copied : Fate::Excluded;
    }
}

void remarkOnIdlePatterns(const std::vector<Item>& items, const Choice& choice, Remarks& remarks)
{
    const auto isIdle = [&items](const std::string& pattern) {
        return std::ranges::none_of(items, [&](const Item& item) { return matchesGlob(pattern, item.name); });
    };
    for (const std::string& pattern : choice.include | std::views::filter(isIdle))
        remarks.notes.push_back(matchesNoName("--include", pattern));
    for (const std::string& pattern : choice.exclude | std::views::filter(isIdle))
        remarkOnIdleRemoval(choice, pattern, matchesNoName("--exclude", pattern), remarks);
}

/// An entry that a written weight cannot do without.
struct Need {
    Item* item = nullptr;
    const Item* weight = nullptr;
};

std::vector<Need> neededScales(std::vector<Item>& items)
{
    const QuantizedLayers layers(items);
    std::map<std::string_view, const Item*> codes;
    for (const Item& item : items) {
        if (isWritten(item.fate) && layers.isCodes(item))
            codes.emplace(layerOfTensor(item.entry.name), &item);
    }
    std::vector<Need> needs;
    for (Item& item : codes.empty() ? std::span<Item>() : items) {
        const std::string_view layer = layerOfTensor(item.entry.name);
        const auto found = codes.lower_bound(layer);
        if (found == codes.end())
            continue;
        // One marker of ComfyUI's older form speaks for all layers under it.
        const bool isMarker = lastPart(item.entry.name) == oldMarkerLeaf && found->first.starts_with(layer);
        if (isMarker || (found->first == layer && layers.contains(item) && !layers.isCodes(item)))
            needs.push_back({&item, found->second});
    }
    return needs;
}

/// The module that an adapter's factor or its alpha is for, with its dot.
std::string_view adaptedModuleOf(std::string_view name)
{
    const std::size_t at = std::min({name.find(".lora"), name.find(".hada_"), name.find(".lokr_")});
    return at == std::string_view::npos ? withoutLastPart(name) : name.substr(0, at + 1);
}

std::vector<Need> neededAlphas(std::vector<Item>& items)
{
    std::map<std::string_view, const Item*> factors;
    for (const Item& item : items) {
        if (item.isWrittenTensor() && isAdapterFactor(item.entry.name))
            factors.emplace(adaptedModuleOf(item.entry.name), &item);
    }
    std::vector<Need> needs;
    for (Item& item : factors.empty() ? std::span<Item>() : items) {
        const std::string& name = item.entry.name;
        const auto found = factors.find(adaptedModuleOf(name));
        if (found != factors.end() &&
            (isOneOf(lastPart(name), {"alpha", "dora_scale"}) || name.contains("lora_magnitude")))
            needs.push_back({&item, found->second});
    }
    return needs;
}

/// Whether the renames leave a scale where a loader looks for it.
bool staysWithWeight(const Need& need)
{
    const std::string_view layer = layerOfTensor(need.item->name);
    const std::string_view leaf = std::string_view(need.item->name).substr(layer.size());
    if (lastPart(need.item->entry.name) == oldMarkerLeaf)
        return leaf == oldMarkerLeaf && need.weight->name.starts_with(layer);
    const bool isKnown =
        need.item->entry.name.ends_with(leaf) || (isScaleName(leaf) && isScaleName(lastPart(need.item->entry.name)));
    return isKnown && layer == layerOfTensor(need.weight->name);
}

/// It says how a layer's input is rounded, not what its weight means.
bool isInputScale(const Item& item)
{
    return isOneOf(lastPart(item.entry.name), {"input_scale", "scale_input"});
}

} // namespace

void filterItems(std::vector<Item>& items, const Choice& choice, Remarks& remarks)
{
    for (Item& item : items) {
        // Training state can lie among the weights. Where the user named the place, its tensors are wanted.
        const Role role = item.entry.node->holdsTensor ? roleOf(item.entry.key, *item.entry.node) : Role::Data;
        // A state dict that lies under a key of its own holds nothing else: there, `seed` is a buffer.
        const bool isBuffer = role == Role::Training && item.entry.path.contains('/');
        if (role != Role::Data && !((choice.weights || isBuffer) && item.tensor()))
            item.fate = role == Role::Optimizer ? Fate::Optimizer : Fate::NotWeights;
        else if (isWritten(item.fate) && isExcluded(item, choice))
            item.fate = Fate::Excluded;
    }
    followDenoiser(items, choice);
    remarkOnIdlePatterns(items, choice, remarks);
    if (std::ranges::none_of(items,
                             [](const Item& item) { return isWritten(item.fate) && item.entry.node->holdsTensor; })) {
        throw Error(
            Error::Code::Conflict, Text::tr("No tensor is left to write."),
            Text::tr("Check {--weights}, {--include} and {--exclude} against the names that \"tare inspect\" shows."));
    }
}

bool restoreScales(std::vector<Item>& items)
{
    bool found = false;
    for (const Need& need : neededScales(items)) {
        if (need.item->fate == Fate::Excluded && !isInputScale(*need.item)) {
            need.item->fate = Fate::Copied;
            found = true;
        }
    }
    return found;
}

void keepLayersWhole(std::vector<Item>& items, const Choice& choice, Remarks& remarks)
{
    std::vector<std::string> restored;
    std::vector<std::string> parted;
    const auto keep = [&](const Need& need, bool isInPlace) {
        Item& item = *need.item;
        if (item.fate == Fate::Excluded && !matchesAny(choice.exclude, item.name)) {
            item.fate = Fate::Copied;
            restored.push_back(item.name);
        }
        if ((item.fate == Fate::Excluded && !isInputScale(item)) || (isWritten(item.fate) && !isInPlace))
            parted.push_back(item.entry.name);
    };
    for (const Need& need : neededScales(items))
        keep(need, staysWithWeight(need));
    for (const Need& need : neededAlphas(items))
        keep(need, true);

    if (!restored.empty())
        remarks.notes.push_back(
            Text::tr("Taken along, since the chosen weights need them: %1").with(formatNames(restored)));
    if (!parted.empty()) {
        remarks.refuse(
            Text::tr("A loader would misread weights whose scales or alphas are left out, or no longer named "
                     "after them: %1.")
                .with(formatNames(parted)),
            Text::tr("Make {--exclude} and {--rename} treat all tensors of a layer alike."));
    }
}

void remarkOnIdleRemoval(const Choice& choice, const std::string& name, Text cause, Remarks& remarks)
{
    if (choice.mustMatch.contains(name))
        remarks.refuse(
            std::move(cause),
            Text::tr("Correct it, or leave it out. Names must match as a whole, so a layer is fc.* and not fc."));
    else
        remarks.notes.push_back(std::move(cause));
}

Text matchesNoName(std::string_view option, const std::string& pattern)
{
    return Text::tr("%1 \"%2\" matches no name.").with(Text::option(option), pattern);
}

} // namespace tare
