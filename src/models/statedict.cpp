#include "models/statedict.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <unordered_set>

namespace tare {
namespace {

/// torch.fx pickles a module as a call with its attributes.
bool isGraphModule(const Node& node)
{
    return calleeName(&node) == "torch.fx.graph_module.reduce_graph_module";
}

/// The attributes of an nn.Module; null for anything else.
const Node* moduleAttributes(const Node& node)
{
    const Node* attributes = isGraphModule(node) ? itemAt(node.as<Object>()->arguments, 0) : attributesOf(&node);
    return lookUp(attributes, "_parameters") && lookUp(attributes, "_modules") ? attributes : nullptr;
}

const ScriptClass* scriptClassOf(const Checkpoint& checkpoint, const Node& node)
{
    const auto found = checkpoint.scriptClasses.find(calleeName(&node));
    return found == checkpoint.scriptClasses.end() ? nullptr : &found->second;
}

std::set<std::string_view> namesInSet(const Node* set)
{
    // Before protocol 4, a set is a call with a list.
    const Node* holder = set && set->as<Object>() ? itemAt(set->as<Object>()->arguments, 0) : set;
    std::set<std::string_view> names;
    if (const auto* sequence = holder ? holder->as<Sequence>() : nullptr) {
        for (const Node* item : sequence->items)
            names.insert(textOf(item).value_or(""));
    }
    return names;
}

bool mayHaveInnerWrappers(std::string_view name)
{
    return name.starts_with('_') || name.contains("._");
}

/// Gathers entries from nested modules and containers. One that is shared appears under each of its names.
class Collector {
public:
    explicit Collector(const Checkpoint& checkpoint) : m_checkpoint(checkpoint) {}

    std::vector<Entry> entries;

    void collect(const Node& node, const std::string& name, const std::string& path)
    {
        if (node.tensor || isOpaqueTensor(node) || name.ends_with("_extra_state")) {
            entries.push_back({name.empty() ? "tensor" : name, {}, path, &node});
            return;
        }
        if (!node.holdsTensor || !m_above.insert(&node).second)
            return;
        if (m_above.size() > limits::nesting)
            throw nestedTooDeeply();
        if (const Node* attributes = moduleAttributes(node))
            collectModule(*attributes, name, isGraphModule(node) ? childPath(path, "0") : path);
        else if (const ScriptClass* type = scriptClassOf(m_checkpoint, node))
            collectScriptModule(node, *type, name, path);
        else if (const Node* inner = attribute(&node, "_tensordict"))
            collect(*inner, name, childPath(path, "_tensordict"));
        else
            collectIf(childrenOf(node), name, path,
                      [&](const std::string& key, const Node& child) { return roleOf(key, child) == Role::Data; });
        m_above.erase(&node);
    }

private:
    template<class Wanted>
    void collectIf(const std::vector<Child>& children, const std::string& name, const std::string& path,
                   const Wanted& wanted)
    {
        for (const Child& child : children) {
            if (!child.node->holdsTensor && !textOf(child.key).value_or("").ends_with("._extra_state"))
                continue;
            const std::string key = child.name();
            if (wanted(key, *child.node))
                collect(*child.node, name.empty() ? key : std::string(name).append(".").append(key),
                        childPath(path, key));
        }
    }

    void collectModule(const Node& attributes, const std::string& name, const std::string& path)
    {
        const std::set<std::string_view> transient = namesInSet(lookUp(&attributes, "_non_persistent_buffers_set"));
        for (const std::string_view table : {"_parameters", "_buffers", "_modules"}) {
            if (const Node* members = lookUp(&attributes, table)) {
                collectIf(childrenOf(*members), name, childPath(path, table), [&](const std::string& key, const Node&) {
                    return table != "_buffers" || !transient.contains(key);
                });
            }
        }
    }

    void collectScriptModule(const Node& module, const ScriptClass& type, const std::string& name,
                             const std::string& path)
    {
        // A class with its own __getstate__, as quantized layers have, saves a tuple without names.
        if (pairsOf(module.as<Object>()->state).empty())
            return;
        const std::vector<Child> members = childrenOf(module);
        collectIf(members, name, path, [&](const std::string& key, const Node& child) {
            return child.tensor && type.parameters.contains(key);
        });
        collectIf(members, name, path, [&](const std::string& key, const Node& child) {
            return child.tensor && (type.buffers ? type.buffers->contains(key) : !type.parameters.contains(key));
        });
        collectIf(members, name, path,
                  [&](const std::string&, const Node& child) { return scriptClassOf(m_checkpoint, child) != nullptr; });
    }

    const Checkpoint& m_checkpoint;
    std::unordered_set<const Node*> m_above;
};

} // namespace

std::size_t StateDict::tensorCount() const
{
    return static_cast<std::size_t>(std::ranges::count_if(entries, [](const Entry& entry) { return entry.tensor(); }));
}

std::uint64_t StateDict::bytes() const
{
    std::uint64_t total = 0;
    for (const Entry& entry : entries)
        total += entry.tensor() ? entry.tensor()->bytes() : 0;
    return total;
}

bool isWholeModel(const Checkpoint& checkpoint, const Node& node)
{
    return moduleAttributes(node) || scriptClassOf(checkpoint, node) || attribute(&node, "_tensordict");
}

StateDict stateDictAt(const Checkpoint& checkpoint, const Node& node, const std::string& path)
{
    if (isWholeModel(checkpoint, node))
        return flattenedAt(checkpoint, node, path);
    StateDict dict{path, {}, attribute(&node, "_metadata")};
    const std::vector<Child> children = childrenOf(node);
    dict.entries.reserve(children.size());
    for (const Child& child : children) {
        Entry& entry = dict.entries.emplace_back(child.sharedName(), SharedString(), SharedString(), child.node);
        entry.path = path.empty() ? entry.key : SharedString(childPath(path, entry.key));
    }
    unwrapNames(dict.entries);
    return dict;
}

StateDict flattenedAt(const Checkpoint& checkpoint, const Node& node, const std::string& path)
{
    Collector collector(checkpoint);
    collector.collect(node, std::string(node.tensor ? lastPart(path, '/') : ""), path);
    unwrapNames(collector.entries);
    return {path, std::move(collector.entries), nullptr};
}

void unwrapNames(std::vector<Entry>& entries)
{
    constexpr std::string_view wrapper = "module.";
    constexpr int mostWrappers = 8;
    for (Entry& entry : entries)
        entry.name = mayHaveInnerWrappers(entry.key) ? SharedString(withoutInnerWrappers(entry.key)) : entry.key;
    const auto isWrapped = [&](const Entry& entry) { return entry.name.starts_with(wrapper); };
    for (int layer = 0; layer < mostWrappers; ++layer) {
        if (std::ranges::any_of(entries, [&](const Entry& entry) { return entry.tensor() && !isWrapped(entry); }))
            return;
        for (Entry& entry : entries)
            entry.name = isWrapped(entry) ? SharedString(entry.name.substr(wrapper.size())) : entry.name;
    }
}

std::string withoutInnerWrappers(std::string_view name)
{
    if (!mayHaveInnerWrappers(name))
        return std::string(name);
    std::vector<std::string_view> parts = split(name, '.');
    std::erase_if(parts, [](std::string_view part) {
        return isOneOf(part, {"_orig_mod", "_checkpoint_wrapped_module", "_fsdp_wrapped_module"});
    });
    return join(parts, ".");
}

bool isOpaqueTensor(const Node& node)
{
    const std::string callee = node.tensor ? "" : calleeName(&node);
    return callee.starts_with("torch.") && (callee.contains("._rebuild_") || callee.ends_with(".ShardedTensor") ||
                                            callee == "torch.nn.parameter.Parameter");
}

} // namespace tare
