#pragma once

#include "base/json.h"

namespace tare {

/// A language model that llama.cpp runs. A new one is a row in families.cpp.
struct LanguageFamily {
    /// The sizes that a tensor's shape is made of.
    enum class Size : std::uint8_t { None, Words, Width, Inner, TwiceInner, Queries, Keys, AllHeads, Head };

    struct Layer {
        /// Without `model.layers.N.` and `.weight`.
        std::string_view name;
        std::string_view ggufName;
        Size rows = Size::Width;
        Size columns = Size::None;
        bool mayHaveBias = false;
    };

    std::vector<std::string_view> modelTypes;
    std::string architecture;
    /// Those of each block.
    std::vector<Layer> layers;
    /// As JSON: what transformers takes for the keys that a config lacks.
    std::string_view defaults;
    std::string_view activation = "silu";
    /// The kind of rope scaling that it has beside `linear` and `yarn`.
    std::string_view ownRope;
    /// llama.cpp turns neighbours by the rope's angle, where transformers turns the two halves of a head.
    bool interleavesHeads = false;
    /// Gemma's ways: norms that start from 0, and layers that see only a window.
    bool isGemma = false;
};

/// Throws if there is none for that `model_type`.
const LanguageFamily& languageFamilyOf(std::string_view modelType);

} // namespace tare
