#pragma once

#include "checkpoint/value.h"

#include <unordered_map>

namespace tare {

/// Turns the calls that spell bytes and ordered dicts into those values, in place.
class BuiltinRebuilder {
public:
    explicit BuiltinRebuilder(Tree& tree) : m_tree(tree) {}
    void rebuild(Node& node, const Object& object);

private:
    std::optional<Dict> orderedDict(const Object& object);
    String decodedBytes(const Node& text);

    Tree& m_tree;
    std::unordered_map<const Node*, SourcePtr> m_decoded; ///< a long text is scanned once, however often it is used
};

/// The tensor that a numeric NumPy array amounts to; nothing for any other object.
std::optional<Tensor> numpyArray(const Object& object);
/// The same for a NumPy scalar, which Tare does not list among the tensors.
std::optional<Tensor> numpyScalar(const Node& node);

} // namespace tare
