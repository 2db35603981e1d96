#include "checkpoint/paths.h"

#include "base/error.h"
#include "base/pastlimit.h"
#include "checkpoint/repr.h"

#include <algorithm>
#include <set>
#include <unordered_set>
#include <utility>

namespace tare {
namespace {

void appendItems(std::vector<Child>& children, std::span<Node* const> items)
{
    for (std::size_t index = 0; index < items.size(); ++index)
        children.push_back({nullptr, index, items[index]});
}

void appendPairs(std::vector<Child>& children, std::span<const Pairs::value_type> pairs)
{
    for (const auto& [key, value] : pairs)
        children.push_back({key, children.size(), value});
}

void appendState(std::vector<Child>& children, const Object& object)
{
    static const Node stateKey{String{String::Kind::Text, "state", nullptr}, nullptr};
    if (globalName(object.callee).ends_with("core.multiarray._reconstruct")) {
        // A NumPy array of objects ends its state with the list of them.
        if (const auto state = itemsOf(object.state); !state.empty())
            appendItems(children, itemsOf(state.back()));
    } else if (object.state->as<Dict>()) {
        appendPairs(children, pairsOf(object.state));
    } else if (object.state->as<Sequence>()) {
        appendItems(children, itemsOf(object.state));
    } else {
        children.push_back({&stateKey, children.size(), object.state});
    }
}

/// Stops walks that sharing or cycles have made exponential.
class StepCounter {
public:
    void count(std::size_t steps)
    {
        m_steps += steps + 1;
        if (m_steps > limits::walkSteps) {
            throw pastLimit(Text::tr("Its containers refer to each other so often that listing them takes more "
                                     "than %1 steps.")
                                .with(limits::walkSteps));
        }
    }

private:
    std::uint64_t m_steps = 0;
};

class Marker {
public:
    explicit Marker(Tree& tree) : m_tree(tree), m_seen(tree.size()) {}

    void mark(const Node& root)
    {
        visit(root, 0);
        // Marks flow backwards along the edges, because a cycle hides them from a single descent.
        std::ranges::sort(m_childToParent);
        while (!m_holders.empty()) {
            Node& holder = m_tree[m_holders.back()];
            m_holders.pop_back();
            holder.holdsTensor = true;
            for (const Edge& edge : std::ranges::equal_range(m_childToParent, holder.id, {}, &Edge::first)) {
                if (!std::exchange(m_tree[edge.second].holdsTensor, true))
                    m_holders.push_back(edge.second);
            }
        }
    }

private:
    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    void visit(const Node& node, std::size_t depth)
    {
        if (m_seen[node.id])
            return;
        if (depth > limits::nesting)
            throw nestedTooDeeply();
        m_seen[node.id] = true;
        if (node.tensor)
            m_holders.push_back(node.id);
        const std::vector<Child> children = childrenOf(node);
        m_steps.count(children.size());
        for (const Child& child : children) {
            m_childToParent.emplace_back(child.node->id, node.id);
            visit(*child.node, depth + 1);
        }
    }

    Tree& m_tree;
    std::vector<bool> m_seen;
    std::vector<Edge> m_childToParent;
    std::vector<std::uint32_t> m_holders;
    StepCounter m_steps;
};

class Lister {
public:
    std::vector<TensorEntry> entries;

    void visit(const Node& node, SharedString path)
    {
        m_pathBytes += path.size();
        if (m_pathBytes > limits::pathBytes)
            throw pastLimit(Text::tr("The names in it come to more than %1.").with(formatBytes(limits::pathBytes)));
        if (node.tensor) {
            if (entries.size() == limits::tensors)
                throw tooManyTensors();
            entries.push_back({std::move(path), &node});
            return;
        }
        if (!m_above.insert(&node).second)
            return;
        if (m_above.size() > limits::nesting)
            throw nestedTooDeeply();
        const std::vector<Child> children = childrenOf(node);
        m_steps.count(children.size());
        for (const Child& child : children) {
            if (child.node->holdsTensor)
                visit(*child.node,
                      path.empty() ? child.sharedName() : SharedString(childPath(path, child.sharedName())));
        }
        m_above.erase(&node);
    }

private:
    std::unordered_set<const Node*> m_above;
    std::uint64_t m_pathBytes = 0;
    StepCounter m_steps;
};

using Tried = std::set<std::pair<const Node*, std::size_t>>;

/// Through a cycle a path can lead on for ever, hence the `depth`.
const Node* findFrom(const Node& node, std::string_view path, Tried& tried, std::size_t depth = 0)
{
    if (depth > limits::nesting || !tried.emplace(&node, path.size()).second)
        return nullptr;
    for (const Child& child : childrenOf(node)) {
        const std::string step = child.name();
        if (step == path)
            return child.node;
        if (step.empty() || !isWithin(path, step))
            continue;
        if (const Node* found = findFrom(*child.node, path.substr(step.size() + 1), tried, depth + 1))
            return found;
    }
    return nullptr;
}

void addSlots(std::vector<Slot>& slots, const Node& parent, std::string_view step)
{
    const auto* object = parent.as<Object>();
    for (const Node* container : {&parent, static_cast<const Node*>(object ? object->state : nullptr)}) {
        const auto* list = container ? container->as<Sequence>() : nullptr;
        if (list && list->kind != Sequence::Kind::List)
            continue;
        std::vector<Child> children;
        appendItems(children, itemsOf(container));
        appendPairs(children, pairsOf(container));
        for (const Child& child : children) {
            if (child.name() == step)
                slots.emplace_back(container, child.index);
        }
    }
}

} // namespace

std::string Child::name() const
{
    if (!key)
        return std::to_string(index);
    std::optional<std::string> text = plainKeyText(*key);
    return text ? std::move(*text) : "#" + std::to_string(index);
}

SharedString Child::sharedName() const
{
    const auto* string = textOf(key) ? key->as<String>() : nullptr;
    return string && string->kind == String::Kind::Text ? string->data : SharedString(name());
}

std::vector<Child> childrenOf(const Node& node)
{
    std::vector<Child> children;
    if (node.tensor)
        return children;
    const auto* object = node.as<Object>();
    if (!object) {
        children.reserve(itemsOf(&node).size() + pairsOf(&node).size());
        appendItems(children, itemsOf(&node));
        appendPairs(children, pairsOf(&node));
        return children;
    }
    appendItems(children, itemsOf(object->arguments));
    appendPairs(children, pairsOf(object->keywords()));
    appendItems(children, object->appended());
    appendPairs(children, object->items());
    if (object->state)
        appendState(children, *object);
    return children;
}

std::string childPath(std::string_view parent, std::string_view step)
{
    std::string path;
    path.reserve(parent.size() + 1 + step.size());
    path.append(parent).append(parent.empty() ? "" : "/").append(step);
    return path;
}

bool isWithin(std::string_view path, std::string_view parent)
{
    return parent.empty() || (path.starts_with(parent) && (path.size() == parent.size() || path[parent.size()] == '/'));
}

const Node* findPath(const Node& root, std::string_view path)
{
    Tried tried;
    return path.empty() ? &root : findFrom(root, path, tried);
}

std::vector<Slot> slotsAt(const Node& root, std::string_view path)
{
    std::vector<Slot> slots;
    // A key may contain slashes, so any of them may be the last one between steps.
    for (std::size_t start = 0; slots.empty() && start <= path.size();
         start = std::min(path.find('/', start), path.size()) + 1) {
        const Node* parent = findPath(root, path.substr(0, start == 0 ? 0 : start - 1));
        if (parent && !parent->tensor)
            addSlots(slots, *parent, path.substr(start));
    }
    return slots;
}

void markTensorHolders(Tree& tree, const Node& root)
{
    Marker(tree).mark(root);
}

std::vector<TensorEntry> listTensors(const Node& root, std::string_view rootPath)
{
    Lister lister;
    lister.visit(root, rootPath);
    return std::move(lister.entries);
}

} // namespace tare
