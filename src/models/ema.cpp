#include "models/ema.h"

#include "base/strings.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

constexpr std::size_t mostPrefixes = 32;

std::string replaced(std::string_view text, char from, std::string_view to)
{
    return join(split(text, from), to);
}

/// In a name without dots, torch.compile's wrapper is no part of its own.
std::string withoutCompileWrapper(std::string name)
{
    constexpr std::string_view wrapper = "_orig_mod";
    for (std::size_t at = 0; (at = name.find(wrapper, at)) != std::string::npos;)
        name.erase(at, wrapper.size());
    return name;
}

/// Finds the plain twin of an EMA entry, whose name may have lost its dots.
class Twins {
public:
    explicit Twins(const std::vector<Entry>& plain)
    {
        for (const Entry& entry : plain) {
            if (!entry.tensor())
                continue;
            m_byName[entry.name] = &entry;
            const auto [at, isNew] = m_byDotless.emplace(replaced(entry.name, '.', ""), &entry);
            if (!isNew)
                at->second = nullptr; // two names that read alike match neither
        }
    }

    [[nodiscard]] const Entry* find(const std::string& prefix, const Entry& ema) const
    {
        const auto exact = m_byName.find(prefix + ema.name);
        const Entry* twin = exact == m_byName.end() ? nullptr : exact->second;
        if (const auto loose = m_byDotless.find(replaced(prefix, '.', "") + withoutCompileWrapper(ema.name));
            !twin && loose != m_byDotless.end())
            twin = loose->second;
        return twin && twin->name.starts_with(prefix) && twin->tensor()->shape == ema.tensor()->shape ? twin : nullptr;
    }

    [[nodiscard]] std::size_t count(const std::string& prefix, const std::vector<Entry>& ema) const
    {
        return static_cast<std::size_t>(
            std::ranges::count_if(ema, [&](const Entry& entry) { return find(prefix, entry); }));
    }

    /// The module that the EMA shadows: the one that its key names or a usual one, whichever explains most of it, or
    /// else any other that alone explains all.
    [[nodiscard]] std::optional<std::string> prefixFor(const std::vector<Entry>& ema, const std::string& scope,
                                                       std::string_view key) const
    {
        std::optional<std::string> best;
        std::size_t bestCount = 0;
        const std::string named = std::string(stemOfEmaKey(key)) + ".";
        for (const char* usual : {named.c_str(), "model.", "", "online_model.", "unet.", "net.", "denoiser."}) {
            for (const std::string& prefix : {scope + usual, std::string(usual)}) {
                if (const std::size_t matches = count(prefix, ema); matches > bestCount) {
                    best = prefix;
                    bestCount = matches;
                }
            }
        }
        if (bestCount == ema.size() || ema.size() < 2) // one tensor can match by chance
            return best;
        std::vector<std::string> complete;
        for (const std::string& prefix : prefixesMatching(ema.front())) {
            if (count(prefix, ema) == ema.size())
                complete.push_back(prefix);
        }
        return complete.size() == 1 ? complete.front() : best;
    }

private:
    [[nodiscard]] std::set<std::string> prefixesMatching(const Entry& ema) const
    {
        const std::string wanted = replaced(ema.name, '.', "");
        std::set<std::string> prefixes;
        for (const auto& [dotless, entry] : m_byDotless) {
            if (!entry || !dotless.ends_with(wanted))
                continue;
            std::string prefix;
            std::size_t letters = 0;
            for (const std::string_view part : split(entry->name, '.')) {
                letters += part.size();
                prefix.append(part).append(".");
                if (letters + wanted.size() == dotless.size())
                    prefixes.insert(prefix);
            }
        }
        return prefixes.size() <= mostPrefixes ? prefixes : std::set<std::string>();
    }

    std::unordered_map<std::string_view, const Entry*> m_byName;
    std::unordered_map<std::string, const Entry*> m_byDotless;
};

void matchInto(EmaCopy& copy, const std::vector<Entry>& ema, const Twins& twins,
               const std::optional<std::string>& prefix)
{
    copy.scope = prefix.value_or("");
    for (Entry entry : ema) {
        const Entry* twin = prefix ? twins.find(*prefix, entry) : nullptr;
        if (twin)
            entry.name = twin->name;
        (twin ? copy.dict.entries : copy.unmatched).push_back(std::move(entry));
    }
}

bool isCertainMarker(std::string_view part)
{
    return isOneOf(part, {"model_ema", "ema_model"});
}

/// The name's start, through the part that marks it as EMA; empty if there is none. A mere "ema" counts only in
/// first place, because layers are called that too.
std::string markerOf(std::string_view name)
{
    if (!mayHoldEmaKey(name))
        return "";
    std::vector<std::string_view> parts = split(name, '.');
    parts.pop_back();
    auto end = std::ranges::find_if(parts | std::views::reverse, isCertainMarker).base();
    if (end == parts.begin()) {
        const auto named = std::ranges::find_if(parts, [&](const std::string_view& part) {
            return isEmaKey(part) && (&part == parts.data() || !stemOfEmaKey(part).empty());
        });
        end = named == parts.end() ? parts.begin() : named + 1;
    }
    return end == parts.begin() ? "" : join(std::span(parts.begin(), end), ".") + ".";
}

/// The entries under one marker, named without it.
struct MarkedGroup {
    std::vector<Entry> weights;
    std::vector<Entry> counters;
};

std::map<std::string, MarkedGroup> groupByMarker(const std::vector<Entry>& entries, std::vector<Entry>& unmarked)
{
    std::map<std::string, MarkedGroup> groups;
    for (Entry entry : entries) {
        const std::string marker = markerOf(entry.name);
        if (marker.empty() || (groups.size() == mostPrefixes && !groups.contains(marker))) {
            unmarked.push_back(std::move(entry));
            continue;
        }
        entry.name = entry.name.substr(marker.size());
        const bool isCounter = !entry.tensor() || (isEmaCounter(entry.name) && entry.tensor()->elements() <= 1);
        if (entry.name.starts_with("module."))
            entry.name = entry.name.substr(7);
        (isCounter ? groups[marker].counters : groups[marker].weights).push_back(std::move(entry));
    }
    return groups;
}

void removeEntries(StateDict& dict, const std::set<std::string>& paths)
{
    std::erase_if(dict.entries, [&](const Entry& entry) { return paths.contains(entry.path); });
}

/// ema-pytorch saves the model that it follows once more, as its `online_model`.
void takeOnlineCopy(StateDict& plain, std::vector<Entry>& counters)
{
    const auto isOnline = [](const Entry& entry) { return entry.tensor() && entry.name.contains(".online_model."); };
    if (std::ranges::none_of(plain.entries, isOnline))
        return;
    std::set<Tensor::View> elsewhere;
    for (const Entry& entry : plain.entries) {
        if (entry.tensor() && !isOnline(entry))
            elsewhere.insert(entry.tensor()->view());
    }
    const auto isCopy = [&](const Entry& entry) {
        return isOnline(entry) && elsewhere.contains(entry.tensor()->view());
    };
    std::ranges::copy_if(plain.entries, std::back_inserter(counters), isCopy);
    std::erase_if(plain.entries, isCopy);
}

std::optional<EmaCopy> takeMarked(StateDict& plain, std::vector<Entry>& counters)
{
    if (std::ranges::all_of(plain.entries, [](const Entry& entry) { return markerOf(entry.name).empty(); }))
        return std::nullopt;
    std::vector<Entry> unmarked;
    const auto groups = groupByMarker(plain.entries, unmarked);

    const Twins twins(unmarked);
    EmaCopy copy{.kind = EmaCopy::Kind::Overlay, .isInline = true};
    std::set<std::string> taken;
    for (const auto& [marker, group] : groups) {
        const std::string_view part = lastPart(std::string_view(marker).substr(0, marker.size() - 1));
        const std::string scope = marker.substr(0, marker.size() - part.size() - 1);
        const auto prefix = twins.prefixFor(group.weights, scope, part);
        const bool isComplete = prefix && twins.count(*prefix, group.weights) == group.weights.size();
        if (!isCertainMarker(part) &&
            !(isComplete && (scope.empty() || prefix == scope + std::string(stemOfEmaKey(part)) + ".")))
            continue;
        if (!group.weights.empty()) {
            copy.dict.path = childPath(plain.path, marker + "*");
            matchInto(copy, group.weights, twins, prefix);
        }
        std::ranges::copy(group.counters, std::back_inserter(counters));
        for (const auto* entries : {&group.weights, &group.counters}) {
            for (const Entry& entry : *entries)
                taken.insert(entry.path);
        }
        for (const Entry& entry : plain.entries) { // ema-pytorch keeps its counters beside `ema_model`
            if (part == "ema_model" && (entry.name == scope + "initted" || entry.name == scope + "step") &&
                taken.insert(entry.path).second)
                counters.push_back(entry);
        }
    }
    removeEntries(plain, taken);
    return copy.dict.path.empty() ? std::nullopt : std::optional(std::move(copy));
}

/// mmcv 1.x gives each parameter a twin: `ema_` and its name with underscores.
std::optional<EmaCopy> takeTwins(StateDict& plain)
{
    std::unordered_map<std::string_view, const Entry*> twins;
    for (const Entry& entry : plain.entries) {
        if (entry.tensor() && entry.name.starts_with("ema_") && !entry.name.contains('.'))
            twins[std::string_view(entry.name).substr(4)] = &entry;
    }
    if (twins.empty())
        return std::nullopt;
    EmaCopy copy{.kind = EmaCopy::Kind::Twins, .dict = {.path = childPath(plain.path, "ema_*")}, .isInline = true};
    std::set<std::string> taken;
    for (const Entry& entry : plain.entries) {
        const auto twin =
            entry.tensor() && entry.name.contains('.') ? twins.find(replaced(entry.name, '.', "_")) : twins.end();
        if (twin != twins.end() && twin->second->tensor()->shape == entry.tensor()->shape) {
            copy.dict.entries.push_back({twin->second->key, entry.name, twin->second->path, twin->second->node});
            taken.insert(twin->second->path);
        }
    }
    removeEntries(plain, taken);
    return taken.empty() ? std::nullopt : std::optional(std::move(copy));
}

/// The parameters, as far as a state dict shows them: no statistics, and a tied one once.
std::vector<const Entry*> parametersOf(const StateDict& dict)
{
    std::vector<const Entry*> parameters;
    std::set<Tensor::View> seen;
    for (const Entry& entry : dict.entries) {
        const Tensor* tensor = entry.tensor();
        const bool canBeTrained = tensor && (isFloat(tensor->dtype) || isComplex(tensor->dtype));
        if (canBeTrained && !isRunningStatistic(entry.name) && seen.insert(tensor->view()).second)
            parameters.push_back(&entry);
    }
    return parameters;
}

/// Gives each shadow the first parameter of its shape that is still free.
template<class Shadows, class Parameters> std::vector<const Entry*> align(Shadows&& shadows, Parameters&& parameters)
{
    std::vector<const Entry*> aligned;
    auto next = parameters.begin();
    for (const Node* shadow : shadows) {
        next = std::find_if(next, parameters.end(), [&](const Entry* parameter) {
            return shadow->tensor && parameter->tensor()->shape == shadow->tensor->shape;
        });
        if (next == parameters.end())
            return {};
        aligned.push_back(*next++);
    }
    return aligned;
}

} // namespace

std::optional<EmaCopy> takeInlineEma(StateDict& plain, std::vector<Entry>& counters)
{
    takeOnlineCopy(plain, counters);
    auto copy = takeMarked(plain, counters);
    return copy ? std::move(copy) : takeTwins(plain);
}

PairedEma pairEma(const StateDict& plain, StateDict ema)
{
    std::set<std::string_view> plainNames;
    for (const Entry& entry : plain.entries)
        plainNames.insert(entry.name);
    const Twins twins(plain.entries);
    const auto isDotlessTwin = [&](const Entry& entry) { return twins.find("", entry) || twins.find("model.", entry); };
    std::erase_if(ema.entries, [&](const Entry& entry) {
        const bool isCounter = entry.tensor()
                                   ? entry.tensor()->elements() <= 1 &&
                                         (isEmaCounter(entry.key) || !plainNames.empty()) && !isDotlessTwin(entry)
                                   : !isOpaqueTensor(*entry.node);
        return isCounter && !entry.key.contains('.') && !plainNames.contains(entry.name);
    });
    unwrapNames(ema.entries);

    std::vector<Entry> tensors;
    std::ranges::copy_if(ema.entries, std::back_inserter(tensors), [](const Entry& entry) { return entry.tensor(); });
    const auto prefix =
        twins.count("", tensors) == tensors.size() ? "" : twins.prefixFor(tensors, "", lastPart(ema.path, '/'));
    const std::size_t matched = prefix ? twins.count(*prefix, tensors) : 0;
    const auto sameNames = static_cast<std::size_t>(
        std::ranges::count_if(tensors, [&](const Entry& entry) { return plainNames.contains(entry.name); }));
    const bool isComplete = sameNames == plain.tensorCount();
    if (isComplete || matched < tensors.size())
        return {{.dict = std::move(ema), .differs = !isComplete}, matched};
    EmaCopy copy{.kind = EmaCopy::Kind::Overlay, .dict = {.path = ema.path}};
    matchInto(copy, tensors, twins, prefix);
    return {std::move(copy), matched};
}

EmaCopy nameShadowList(const StateDict& plain, const ShadowList& shadows)
{
    const auto items = itemsOf(shadows.list);
    const std::vector<const Entry*> parameters = parametersOf(plain);
    // The earliest and the latest alignment bracket all others.
    const std::vector<const Entry*> earliest = align(items, parameters);
    const std::vector<const Entry*> latest = align(items | std::views::reverse, parameters | std::views::reverse);
    const bool isUnique = !earliest.empty() && std::ranges::equal(earliest, latest | std::views::reverse);

    EmaCopy copy{.kind = EmaCopy::Kind::Overlay, .dict = {.path = shadows.path}};
    for (std::size_t at = 0; at < items.size(); ++at) {
        const std::string key = std::to_string(at);
        (isUnique ? copy.dict.entries : copy.unmatched)
            .push_back({key, isUnique ? earliest[at]->name.str() : key, childPath(shadows.path, key), items[at]});
    }
    return copy;
}

} // namespace tare
