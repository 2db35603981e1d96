#include "models/otherentries.h"

#include "base/strings.h"
#include "checkpoint/repr.h"
#include "models/peek.h"
#include "models/privacy.h"
#include "models/statedict.h"

#include <deque>
#include <format>
#include <unordered_set>
#include <utility>

namespace tare {
namespace {

constexpr std::size_t mostRows = 200;
constexpr std::size_t longestShortValue = 160;

/// Stops soon after `text` is long enough, so that its cost is bounded.
void appendValue(std::string& text, const Node& node, int depth)
{
    constexpr int deepest = 4;
    if (const auto* string = node.as<String>()) {
        const bool isText = string->kind == String::Kind::Text || string->kind == String::Kind::Python2;
        text += isText ? "'" + decodedText(string->kind, string->source()->peek(0, longestShortValue)) + "'"
                       : std::format("bytes[{}]", string->source()->size());
        return;
    }
    if (node.as<Global>() || (!node.as<Object>() && !node.as<Dict>() && !node.as<Sequence>())) {
        text += node.as<Global>() ? globalName(&node) : plainKeyText(node).value_or("...");
        return;
    }
    const std::string_view ofContainer = node.as<Dict>() ? "{}" : "[]";
    const std::string_view brackets = node.as<Object>() ? "()" : ofContainer;
    text += calleeName(&node) + brackets.front();
    std::string_view between;
    for (const Child& child : childrenOf(node)) {
        text += std::exchange(between, ", ");
        if (text.size() > longestShortValue || depth == deepest) {
            text += "...";
            break;
        }
        text += child.key ? child.name() + ": " : "";
        appendValue(text, *child.node, depth + 1);
    }
    text += brackets.back();
}

std::string shortValueOf(const Node& node)
{
    if (node.tensor)
        return std::format("{:.6g}", scalarOf(&node).value_or(0));
    std::string text;
    appendValue(text, node, 0);
    return text.size() > longestShortValue ? text.substr(0, longestShortValue) + "..." : text;
}

/// A step or a score is often a tensor of one value.
bool isLoneNumber(const Child& child, std::size_t depth)
{
    const Tensor* tensor = child.node->tensor.get();
    return depth == 0 && tensor && tensor->shape.empty() && !child.name().contains('.') &&
           attempt({}, [&] { return scalarOf(child.node).has_value(); }).value_or(false);
}

} // namespace

OtherEntries otherEntriesOf(const Checkpoint& checkpoint, const Contents& contents)
{
    struct Place {
        const Node* node;
        std::string path;
        std::size_t depth;
    };
    OtherEntries found;
    std::unordered_set<const Node*> seen;
    for (std::deque<Place> open{{checkpoint.root, "", 0}}; !open.empty(); open.pop_front()) {
        const auto& [node, path, depth] = open.front();
        if (contents.optimizerPaths.contains(path) || isWholeModel(checkpoint, *node) || isOpaqueTensor(*node) ||
            !seen.insert(node).second)
            continue;
        for (const Child& child : childrenOf(*node)) {
            if (child.node->tensor && !isLoneNumber(child, depth))
                continue;
            const std::string inner = childPath(path, child.name());
            // A tuple at the top names nothing, so the dicts in it are listed by their keys.
            const bool isOpened = (child.node->holdsTensor && !child.node->tensor) ||
                                  (depth == 0 && !child.key && !pairsOf(child.node).empty());
            if (isOpened)
                open.push_back({child.node, inner, depth + 1});
            else if (found.rows.size() < mostRows)
                found.rows.push_back({inner, shortValueOf(*child.node), holdsSecret(child.name(), *child.node)});
            else
                ++found.unlisted;
        }
    }
    return found;
}

} // namespace tare
