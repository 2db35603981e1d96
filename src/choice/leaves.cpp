#include "choice/leaves.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/strings.h"
#include "checkpoint/gather.h"
#include "checkpoint/repr.h"
#include "choice/applyscales.h"
#include "choice/declarations.h"
#include "choice/filters.h"
#include "formats/format.h"
#include "formats/gguf/values.h"
#include "models/danger.h"
#include "models/scalenames.h"

#include <algorithm>

namespace tare {
namespace {

constexpr std::size_t longestShown = 200;
constexpr std::size_t mostLeaves = 2 * limits::tensors;

/// The members in one order, since Python's changes from run to run.
std::string setText(const Sequence& set)
{
    std::vector<std::string> members;
    members.reserve(set.items.size());
    for (const Node* item : set.items)
        members.push_back(plainKeyText(*item).value_or(calleeName(item) + globalName(item)));
    std::ranges::sort(members);
    return "{" + join(members, ", ") + "}";
}

Leaf stringLeaf(const String& string)
{
    const SourcePtr content = string.source();
    const std::string start = content->peek(0, content->size() > longestShown ? 0 : longestShown);
    const bool isText = string.kind == String::Kind::Text || string.kind == String::Kind::Python2;
    if (start.size() == content->size())
        return {.text = isText ? "'" + decodedText(string.kind, start) + "'" : "0x" + toHex(start)};
    return {.text = (isText ? "str[" : "bytes[") + std::to_string(content->size()) + "]", .content = content};
}

/// A tensor of bytes, in row-major order.
class RowMajorBytes final : public Source {
public:
    explicit RowMajorBytes(Tensor bytes) : Source(bytes.elements()), m_bytes(std::move(bytes)) {}

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        readElements(m_bytes, offset, out, context);
    }

    Tensor m_bytes;
};

/// The data of a NumPy array in Fortran's order, as it would be in C's. Nothing unless it is bytes that fit the shape.
std::optional<Node> inRowMajorOrder(const Node& data, const Node& shape)
{
    const auto* string = data.as<String>();
    if (!string || itemsOf(&shape).size() > limits::dimensions)
        return std::nullopt;
    Tensor bytes{string->source(), DType::UInt8};
    std::uint64_t width = bytes.storage->size();
    for (const Node* item : itemsOf(&shape)) {
        const auto size = static_cast<std::uint64_t>(integerOf(item).value_or(0));
        if (size == 0 || width % size != 0)
            return std::nullopt;
        width /= size;
        bytes.shape.push_back(size);
    }
    std::uint64_t stride = width;
    for (const std::uint64_t size : bytes.shape)
        bytes.strides.push_back(std::exchange(stride, stride * size));
    bytes.shape.push_back(width);
    bytes.strides.push_back(1);
    return Node{String{string->kind, {}, std::make_shared<RowMajorBytes>(std::move(bytes))}, nullptr};
}

class LeafLister {
public:
    std::vector<Leaf> leaves;

    void add(const std::string& path, Leaf leaf)
    {
        leaf.name = shownPath(path);
        m_bytes += leaf.text.size();
        leaves.push_back(std::move(leaf));
    }

    void visit(const Node& node, const std::string& path)
    {
        m_bytes += path.size() + 1;
        if (leaves.size() > mostLeaves || m_bytes > limits::pathBytes || m_above.size() > limits::nesting) {
            throw Error(Error::Code::Limit, Text::tr("It has too many entries to compare them all."),
                        Text::tr("Compare only the weights."));
        }
        if (m_above.contains(&node)) {
            add(path, {.text = "..."});
            return;
        }
        m_above.insert(&node);
        if (node.tensor)
            visitTensor(node.tensor, path);
        else
            visitValue(node, path);
        m_above.erase(&node);
    }

    void visitTensor(const std::shared_ptr<const Tensor>& tensor, const std::string& path)
    {
        add(path, {.tensor = tensor});
        if (tensor->layout == Tensor::Layout::Quantized)
            visit(*itemAt(tensor->arguments, 4), childPath(path, "quantizer"));
    }

private:
    void visitValue(const Node& node, const std::string& path)
    {
        const auto* sequence = node.as<Sequence>();
        const auto* object = node.as<Object>();
        std::vector<Child> children = childrenOf(node);
        if (isOneOf(calleeName(&node), {"__builtin__.set", "builtins.set", "__builtin__.frozenset"}) &&
            children.size() == 1 && children.front().node->as<Sequence>()) {
            add(path, {.text = setText(*children.front().node->as<Sequence>())});
            return;
        }
        if (object)
            add(path, {.text = calleeName(&node) + "(...)"});
        else if (sequence && itemsOf(&node).size() != sequence->items.size())
            add(path, {.text = setText(*sequence)});
        else if (children.empty())
            add(path, plainLeaf(node));
        // Pickle's protocol 5 spells an array as a call with (data, dtype, shape, order).
        std::optional<Node> reordered;
        if (calleeName(&node).ends_with("core.numeric._frombuffer") && children.size() > 3 &&
            textOf(children[3].node) == "F")
            reordered = inRowMajorOrder(*children[0].node, *children[2].node);
        if (reordered) {
            static const Node order{String{String::Kind::Text, "C", nullptr}, nullptr};
            children[0].node = &*reordered;
            children[3].node = &order;
        }
        for (const Child& child : children)
            visit(*child.node, childPath(path, child.name()));
        if (object && calleeName(&node).ends_with("core.multiarray._reconstruct"))
            visitArrayState(itemsOf(object->state), path);
    }

    /// Of a NumPy array that is no tensor, as if it were in C's order. Its children are only the objects that it holds,
    /// which NumPy always lists in that order.
    void visitArrayState(std::span<Node* const> state, const std::string& path)
    {
        if (state.size() < 4)
            return;
        state = state.last(4); // a version may come first
        const Node& data = *state[3];
        const bool isFortran = state[2]->as<bool>() ? *state[2]->as<bool>() : integerOf(state[2]) == 1;
        const std::optional<Node> reordered = isFortran ? inRowMajorOrder(data, *state[0]) : std::nullopt;
        visit(*state[0], childPath(path, "shape"));
        visit(*state[1], childPath(path, "dtype"));
        add(childPath(path, "fortran_order"),
            {.text = isFortran && !reordered && !data.as<Sequence>() ? "True" : "False"});
        if (!data.as<Sequence>())
            visit(reordered ? *reordered : data, childPath(path, "data"));
    }

    static Leaf plainLeaf(const Node& node)
    {
        if (const auto* string = node.as<String>())
            return stringLeaf(*string);
        if (const auto* number = node.as<BigInt>())
            return {.text = "0x" + toHex(std::string(number->bytes.rbegin(), number->bytes.rend()))};
        if (node.as<Global>())
            return {.text = globalName(&node)};
        if (node.as<Persistent>())
            return {.text = "storage"};
        return {.text = plainKeyText(node).value_or(node.as<Dict>() ? "{}" : "[]")};
    }

    std::set<const Node*> m_above;
    std::uint64_t m_bytes = 0;
};

} // namespace

TakenWeights takenWeights(const Checkpoint& checkpoint, const Choice& choice, Scales scales)
{
    Chosen chosen = choose(checkpoint, findModels(checkpoint, *checkpoint.root), choice);
    const Selection& selection = chosen.selection;
    TakenWeights weights{.taken = selection.taken,
                         .description = describeTaken(selection.taken, selection.dict.path),
                         .remarks = remarksAbout(checkpoint)};
    weights.hasRestoredScales = restoreScales(chosen.items);
    weights.scaled = scaledNames(chosen.items);
    if (scales == Scales::Applied)
        applyScales(chosen, [](const Item& /*item*/) { return true; });
    keepLayersWhole(chosen.items, choice, chosen.remarks);
    declareInTensors(chosen, chosen.metadata, true);
    requireDistinctNames(chosen.items);

    weights.remarks.add(selection.remarks);
    weights.remarks.add(chosen.remarks);
    for (const Item& item : chosen.items) {
        if (item.isWrittenTensor())
            weights.tensors.push_back(
                {.name = item.name, .tensor = item.entry.node->tensor, .component = item.component});
    }
    return weights;
}

std::vector<Leaf> withQuantizers(const std::vector<Leaf>& tensors)
{
    LeafLister lister;
    for (const Leaf& leaf : tensors) {
        const std::size_t first = lister.leaves.size();
        lister.visitTensor(leaf.tensor, leaf.name);
        lister.leaves[first].component = leaf.component;
    }
    return std::move(lister.leaves);
}

std::vector<Leaf> allLeaves(const Checkpoint& checkpoint)
{
    LeafLister lister;
    lister.visit(*checkpoint.root, {});
    if (checkpoint.constants)
        lister.visit(*checkpoint.constants, "constants.pkl");
    for (const auto& [key, value] : checkpoint.metadata) {
        if (key == "format") // it is about the container
            continue;
        lister.add("__metadata__/" + key, stringLeaf({String::Kind::Text, value, nullptr}));
        if (const TypedValue* stored = findValue(checkpoint.typedMetadata, key)) // the text only sums up a long array
            lister.leaves.back().content = memorySource(stored->bytes);
    }
    return std::move(lister.leaves);
}

} // namespace tare
