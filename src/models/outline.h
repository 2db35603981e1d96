#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// A checkpoint as a tree to browse: containers, plain values, inert objects and tensors, with dotted keys as branches.
struct Outline {
    struct Item {
        std::string name;
        /// A plain value as Python prints it, or the class of an object.
        std::string value;
        /// Its place in Checkpoint::tensors.
        std::optional<std::size_t> tensor;
        std::size_t parent = 0;
    };

    /// A parent comes before its children. The first is the root.
    std::vector<Item> items;
};

/// Every tensor is in it. Of very many other values, the rest is one item that says so.
Outline outlineOf(const Checkpoint& checkpoint);

} // namespace tare
