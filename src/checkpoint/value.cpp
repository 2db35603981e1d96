#include "checkpoint/value.h"

#include "base/error.h"
#include "base/limits.h"

namespace tare {
namespace {

template<class T> const T* valueOf(const Node* node)
{
    return node ? node->as<T>() : nullptr;
}

} // namespace

Node* Tree::add(Node::Value value)
{
    const auto* string = std::get_if<String>(&value);
    charge(sizeof(Node) + (string ? string->data.size() : 0));
    const auto id = static_cast<std::uint32_t>(size());
    if (id == m_blocks.size() * blockNodes)
        m_blocks.emplace_back().reserve(blockNodes);
    return &m_blocks.back().emplace_back(std::move(value), nullptr, false, id);
}

Node* Tree::addText(SharedString text)
{
    return add(String{String::Kind::Text, std::move(text), nullptr});
}

Node* Tree::addTensor(Tensor tensor)
{
    Node* node = add(None{});
    node->tensor = std::make_shared<const Tensor>(std::move(tensor));
    node->holdsTensor = true;
    return node;
}

void Tree::charge(std::uint64_t bytes)
{
    m_bytes += bytes;
    if (m_bytes > m_allowed) {
        throw pastLimit(
            Text::tr("Listing what it holds would take more than %1 of memory.").with(formatBytes(m_allowed)));
    }
}

void Tree::shrinkTo(std::size_t count)
{
    m_bytes -= (size() - count) * sizeof(Node);
    m_blocks.resize((count + blockNodes - 1) / blockNodes);
    if (count % blockNodes != 0)
        m_blocks.back().resize(count % blockNodes);
}

std::optional<std::string_view> textOf(const Node* node)
{
    const auto* string = valueOf<String>(node);
    if (!string || string->stored || (string->kind != String::Kind::Text && string->kind != String::Kind::Python2))
        return std::nullopt;
    return string->data.str();
}

std::optional<std::int64_t> integerOf(const Node* node)
{
    const auto* integer = valueOf<std::int64_t>(node);
    return integer ? std::optional(*integer) : std::nullopt;
}

std::span<Node* const> itemsOf(const Node* node)
{
    const auto* sequence = valueOf<Sequence>(node);
    if (!sequence || (sequence->kind != Sequence::Kind::List && sequence->kind != Sequence::Kind::Tuple))
        return {};
    return sequence->items;
}

Node* itemAt(const Node* node, std::size_t index)
{
    const auto items = itemsOf(node);
    return index < items.size() ? items[index] : nullptr;
}

std::span<const Pairs::value_type> pairsOf(const Node* node)
{
    if (const auto* dict = valueOf<Dict>(node))
        return dict->items;
    if (const auto* object = valueOf<Object>(node))
        return object->items();
    return {};
}

Node* lookUp(const Node* dict, std::string_view key)
{
    Node* found = nullptr;
    for (const auto& [candidate, value] : pairsOf(dict)) {
        if (textOf(candidate) == key)
            found = value; // the last one wins, as in Python
    }
    return found;
}

Node* attributesOf(const Node* node)
{
    if (const auto* dict = valueOf<Dict>(node))
        return dict->state;
    const auto* object = valueOf<Object>(node);
    if (!object)
        return nullptr;
    // A class with __slots__ saves a pair of dicts.
    return itemsOf(object->state).size() == 2 ? itemAt(object->state, 0) : object->state;
}

Node* attribute(const Node* node, std::string_view name)
{
    return lookUp(attributesOf(node), name);
}

std::string globalName(const Node* node)
{
    const auto* global = valueOf<Global>(node);
    if (!global)
        return {};
    std::string name;
    name.reserve(global->module.size() + 1 + global->name.size());
    name.append(global->module).append(".").append(global->name);
    return name;
}

std::string calleeName(const Node* node)
{
    const auto* object = valueOf<Object>(node);
    return object ? globalName(object->callee) : std::string();
}

bool isNumpyArray(const Node& node)
{
    return node.tensor && calleeName(&node).starts_with("numpy.");
}

} // namespace tare
