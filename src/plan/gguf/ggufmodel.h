#pragma once

#include "choice/choose.h"

#include <functional>

namespace tare {

/// A model as the program that loads its GGUF file wants it. The items have been given their names there.
struct GgufModel {
    /// Where a tensor is not written as it is: its shape, and how it is made from the item's. By its name.
    struct Rearrangement {
        Shape shape;
        std::function<Tensor(const Tensor&)> apply;
    };

    TypedMetadata metadata;
    std::map<std::string, Rearrangement> rearranged;

    /// It takes the place of an entry with that key.
    void set(const std::string& key, TypedValue value)
    {
        const auto found = std::ranges::find(metadata, key, &TypedMetadata::value_type::first);
        (found == metadata.end() ? metadata.emplace_back(key, TypedValue()) : *found).second = std::move(value);
    }
};

} // namespace tare
