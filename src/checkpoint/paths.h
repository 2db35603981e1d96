#pragma once

#include "base/sharedstring.h"
#include "checkpoint/value.h"

namespace tare {

/// One step of a path: a key, an index or an attribute.
struct Child {
    const Node* key = nullptr; ///< null for an index
    std::size_t index = 0;
    const Node* node = nullptr;

    /// The step as it is written in a path. Keys that are not text read as Python prints them.
    [[nodiscard]] std::string name() const;
    /// The same, without a copy of a key that is text.
    [[nodiscard]] SharedString sharedName() const;
};

/// What a path can step to from a node, in the file's order. For an object: its constructor's arguments, its
/// items, then its state. A tensor has none.
std::vector<Child> childrenOf(const Node& node);

std::string childPath(std::string_view parent, std::string_view step);
/// Whether `path` is `parent` or leads through it. The empty path is the root.
bool isWithin(std::string_view path, std::string_view parent);
/// Null if there is no such place. Keys may themselves contain slashes.
const Node* findPath(const Node& root, std::string_view path);

/// An entry of a dict or an item of a list: the container, and the position in it.
using Slot = std::pair<const Node*, std::size_t>;

/// The entries that a path names: more than one if a key is repeated, and none if there is no such place or it is not
/// an entry, such as a part of a tuple.
std::vector<Slot> slotsAt(const Node& root, std::string_view path);

struct TensorEntry {
    SharedString path;
    const Node* node = nullptr;

    [[nodiscard]] const Tensor& tensor() const { return *node->tensor; }
};

/// Sets Node::holdsTensor throughout the tree, and refuses nesting past the limit.
void markTensorHolders(Tree& tree, const Node& root);

/// Every path to a tensor under a marked `root`, cycles cut. Refuses a tree whose walk passes a limit, so later
/// walks that follow Node::holdsTensor and cut cycles need no limits of their own.
std::vector<TensorEntry> listTensors(const Node& root, std::string_view rootPath = {});

/// A path as messages and `--weights` spell it: the root is "/".
inline std::string shownPath(const std::string& path)
{
    return path.empty() ? "/" : path;
}

} // namespace tare
