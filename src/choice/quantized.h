#pragma once

#include "choice/items.h"

#include <set>

namespace tare {

/// The layer that a tensor belongs to, with its dot: `fc.` for `fc.qzeros`, `fc.weight.absmax` and
/// `fc.weight_quantizer._scale`.
std::string_view layerOfTensor(std::string_view name);
/// What follows the layer's name is that of a scale, a zero point, a table or the like, of any scheme.
bool isScaleName(std::string_view leaf);

/// The layers whose weights are codes, which mean something only with the layer's other tensors. They are found by
/// their structure, whatever library made them. It refers to the items' names.
class QuantizedLayers {
public:
    explicit QuantizedLayers(const std::vector<Item>& items);

    [[nodiscard]] bool isEmpty() const { return m_layers.empty(); }
    /// Codes, a scale, a zero point or state of such a layer. Its bias is a plain weight.
    [[nodiscard]] bool contains(const Item& item) const;
    [[nodiscard]] bool isCodes(const Item& item) const;

private:
    std::set<std::string_view> m_layers;
};

} // namespace tare
