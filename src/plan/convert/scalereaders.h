#pragma once

#include "choice/items.h"

namespace tare {

/// Where ComfyUI reads the scale of an fp8 weight. Anywhere else it takes the codes for the weight, without a word. A
/// new family is a row in scalereaders.cpp, once ComfyUI's own loader has proved it.
class ScaleReaders {
public:
    /// Goes by the names in the output.
    explicit ScaleReaders(const std::vector<Item>& items);

    /// For the name of a linear layer's weight.
    [[nodiscard]] bool readScaleOf(std::string_view name) const;

private:
    struct Network {
        std::string prefix;
        /// Matches the matrices that are no linear layers.
        std::string_view exception;
    };
    std::vector<Network> m_networks;
};

} // namespace tare
