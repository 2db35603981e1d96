#include "models/outline.h"

#include "base/limits.h"
#include "checkpoint/repr.h"
#include "checkpoint/tensorfinder.h"

#include <format>
#include <map>
#include <unordered_set>

namespace tare {
namespace {

constexpr std::size_t mostValues = 200'000;
constexpr std::size_t mostValuesInOne = 1000;
constexpr std::size_t longestValue = 2000;
constexpr std::size_t deepestKey = 32;

std::string valueOf(const Node& node)
{
    if (const auto* string = node.as<String>(); string && (string->stored || string->data.size() > longestValue)) {
        const SourcePtr source = string->source();
        return string->kind == String::Kind::Text ? source->peek(0, longestValue) + "…"
                                                  : std::format("bytes ({})", formatBytes(source->size()));
    }
    if (auto text = plainKeyText(node))
        return std::move(*text);
    if (node.as<Object>())
        return calleeName(&node) + "(…)";
    if (const auto* sequence = node.as<Sequence>()) {
        constexpr std::array kinds{"list", "tuple", "set", "frozenset"};
        return std::format("{} ({})", kinds[static_cast<std::size_t>(sequence->kind)], sequence->items.size());
    }
    if (node.as<Dict>())
        return node.holdsTensor ? "" : std::format("dict ({})", pairsOf(&node).size());
    return node.as<BigInt>() ? "int" : globalName(&node);
}

class Outliner {
public:
    explicit Outliner(const Checkpoint& checkpoint) : m_finder(checkpoint.tensors) {}

    Outline outline{{Outline::Item()}};

    void add(const Node& node, const std::string& name, const std::string& path, std::size_t parent)
    {
        const std::size_t own = outline.items.size();
        outline.items.push_back({name, node.tensor ? "" : valueOf(node), std::nullopt, parent});
        if (const auto tensor = node.tensor ? m_finder.claim(path) : std::nullopt)
            outline.items[own].tensor = tensor;
        else if (node.holdsTensor || !node.as<Sequence>() || !plainKeyText(node))
            addChildren(node, path, own);
    }

    void addChildren(const Node& node, const std::string& path, std::size_t parent)
    {
        if ((!node.holdsTensor && m_values > mostValues) || m_above.size() > limits::nesting ||
            !m_above.insert(&node).second)
            return;
        Branches branches;
        std::size_t values = 0;
        std::int64_t leftOut = 0;
        for (const Child& child : childrenOf(node)) {
            if (!child.node->holdsTensor && (++m_values > mostValues || ++values > mostValuesInOne)) {
                ++leftOut;
                continue;
            }
            const std::string key = child.name();
            std::string_view leaf = key;
            const std::size_t branch = child.node->tensor ? branchFor(leaf, parent, branches) : parent;
            add(*child.node, std::string(leaf), childPath(path, key), branch);
        }
        if (leftOut > 0)
            outline.items.push_back({"…", std::format("(+{})", leftOut), std::nullopt, parent});
        m_above.erase(&node);
    }

private:
    /// By parent and name.
    using Branches = std::map<std::pair<std::size_t, std::string>, std::size_t>;

    /// Cuts `key` down to its last part.
    std::size_t branchFor(std::string_view& key, std::size_t parent, Branches& branches)
    {
        std::size_t start = 0;
        for (std::size_t depth = 0, dot = key.find('.'); dot != std::string_view::npos && depth < deepestKey;
             ++depth, dot = key.find('.', start)) {
            const std::string_view step = key.substr(start, dot - start);
            const auto [branch, isNew] = branches.try_emplace({parent, std::string(step)}, outline.items.size());
            if (isNew)
                outline.items.push_back({std::string(step), {}, std::nullopt, parent});
            parent = branch->second;
            start = dot + 1;
        }
        key.remove_prefix(start);
        return parent;
    }

    TensorFinder m_finder;
    std::unordered_set<const Node*> m_above;
    std::size_t m_values = 0;
};

} // namespace

Outline outlineOf(const Checkpoint& checkpoint)
{
    Outliner outliner(checkpoint);
    if (checkpoint.root->as<Dict>())
        outliner.addChildren(*checkpoint.root, {}, 0);
    else
        outliner.add(*checkpoint.root, "/", {}, 0);
    if (checkpoint.constants)
        outliner.add(*checkpoint.constants, "constants.pkl", "constants.pkl", 0);
    return std::move(outliner.outline);
}

} // namespace tare
