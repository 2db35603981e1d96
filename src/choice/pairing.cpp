#include "choice/pairing.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace tare {
namespace {

using Pair = Pairing::Pair;
/// For each leaf that has one, its partner in the other file.
using Partners = std::unordered_map<const Leaf*, const Leaf*>;

// No real name has more parts, and every part costs a look-up.
constexpr std::size_t mostPrefixParts = 16;

void makePartners(Partners& partners, const Leaf* a, const Leaf* b)
{
    partners[a] = b;
    partners[b] = a;
}

/// A name can occur twice, as the keys 1 and "1" do. Then the first pairs with the first.
Partners pairEqualNames(const std::vector<Leaf>& a, const std::vector<Leaf>& b)
{
    std::multimap<std::string_view, const Leaf*> waiting;
    for (const Leaf& leaf : b)
        waiting.emplace(leaf.name, &leaf);
    Partners partners;
    for (const Leaf& leaf : a) {
        if (const auto found = waiting.lower_bound(leaf.name); found != waiting.end() && found->first == leaf.name) {
            makePartners(partners, &leaf, found->second);
            waiting.erase(found);
        }
    }
    return partners;
}

/// The name, and then what is left of it without each further part.
std::vector<std::string_view> endsOf(std::string_view name)
{
    std::vector<std::string_view> ends{name};
    for (std::size_t at = name.find_first_of("./"); at != std::string_view::npos && ends.size() <= mostPrefixParts;
         at = name.find_first_of("./", at + 1))
        ends.push_back(name.substr(at + 1));
    return ends;
}

using PrefixGroups = std::map<std::pair<std::string, std::string>, std::vector<Pair>>;

/// Each lone tensor of A goes with the one of B, of its shape, that has the longest end in common with it.
PrefixGroups groupByPrefix(const std::vector<Leaf>& a, const std::vector<Leaf>& b, const Partners& partners)
{
    std::map<std::pair<std::string_view, Shape>, const Leaf*> byEnd;
    for (const Leaf& leaf : b) {
        if (!leaf.tensor || partners.contains(&leaf))
            continue;
        for (const std::string_view end : endsOf(leaf.name)) {
            const Leaf*& shortest = byEnd[{end, leaf.tensor->shape}];
            if (!shortest || leaf.name.size() < shortest->name.size())
                shortest = &leaf;
        }
    }
    PrefixGroups groups;
    for (const Leaf& leaf : a) {
        if (!leaf.tensor || partners.contains(&leaf))
            continue;
        for (const std::string_view end : endsOf(leaf.name)) {
            if (const auto found = byEnd.find({end, leaf.tensor->shape}); found != byEnd.end()) {
                const auto prefixOf = [end](const std::string& name) {
                    return name.substr(0, name.size() - end.size());
                };
                groups[{prefixOf(leaf.name), prefixOf(found->second->name)}].push_back({&leaf, found->second});
                break;
            }
        }
    }
    return groups;
}

/// The largest groups take their pairs first. One "weight" under two different prefixes says nothing.
std::vector<PrefixChange> pairByPrefix(const PrefixGroups& groups, Partners& partners)
{
    std::vector<const PrefixGroups::value_type*> bySize;
    for (const auto& group : groups)
        bySize.push_back(&group);
    std::ranges::stable_sort(bySize, std::greater(), [](const auto* group) { return group->second.size(); });

    std::vector<PrefixChange> changes;
    for (const auto* group : bySize) {
        const auto& [from, to] = group->first;
        std::vector<Pair> pairs = group->second;
        std::erase_if(pairs, [&](const Pair& pair) { return partners.contains(pair.b); });
        if (pairs.size() < (from.empty() || to.empty() ? 1U : 2U))
            continue;
        for (const Pair& pair : pairs)
            makePartners(partners, pair.a, pair.b);
        changes.push_back({from, to, pairs.size()});
    }
    return changes;
}

/// In the order of `first`. What only `second` has follows the entry that it follows there.
std::vector<Pair> inOrderOf(const std::vector<Leaf>& first, const std::vector<Leaf>& second, Partners& partners)
{
    std::unordered_map<const Leaf*, std::vector<Pair>> followers;
    const Leaf* before = nullptr;
    for (const Leaf& leaf : second) {
        if (const Leaf* partner = partners[&leaf])
            before = partner;
        else
            followers[before].push_back({nullptr, &leaf});
    }
    std::vector<Pair> pairs = followers[nullptr];
    for (const Leaf& leaf : first) {
        pairs.push_back({&leaf, partners[&leaf]});
        if (const auto found = followers.find(&leaf); found != followers.end())
            std::ranges::copy(found->second, std::back_inserter(pairs));
    }
    return pairs;
}

/// Takes a run of digits, or else one character, off the front.
std::pair<std::size_t, std::string_view> takeToken(std::string_view& text)
{
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    std::string_view token = text.substr(0, std::max<std::size_t>(digits, 1));
    text.remove_prefix(token.size());
    while (token.size() > 1 && token.front() == '0')
        token.remove_prefix(1);
    return {digits > 0 ? token.size() : 0, token};
}

} // namespace

bool isNaturallyBefore(std::string_view a, std::string_view b)
{
    while (!a.empty() && !b.empty()) {
        if (const auto order = takeToken(a) <=> takeToken(b); order != 0)
            return order < 0;
    }
    return !b.empty();
}

Pairing pairLeaves(const std::vector<Leaf>& a, const std::vector<Leaf>& b, Order order, bool ignorePrefixes)
{
    Partners byName = pairEqualNames(a, b);
    Partners byPrefixToo = byName;
    Pairing pairing{.prefixes = pairByPrefix(groupByPrefix(a, b, byName), byPrefixToo)};
    Partners& partners = ignorePrefixes ? byPrefixToo : byName;

    pairing.pairs = order == Order::OfB ? inOrderOf(b, a, partners) : inOrderOf(a, b, partners);
    if (order == Order::OfB) {
        for (Pair& pair : pairing.pairs)
            std::swap(pair.a, pair.b);
    } else if (order == Order::ByName) {
        std::ranges::stable_sort(pairing.pairs, isNaturallyBefore,
                                 [](const Pair& pair) { return std::string_view((pair.a ? pair.a : pair.b)->name); });
    }
    return pairing;
}

} // namespace tare
