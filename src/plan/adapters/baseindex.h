#pragma once

#include "choice/items.h"
#include "plan/adapters/layernames.h"

#include <map>
#include <unordered_map>

namespace tare {

/// Where a layer that an adapter names lies among the items of its base.
struct LayerPlace {
    std::size_t item = 0;
    PackedLayer::Form form = PackedLayer::Form::Rows;
    std::uint64_t firstRow = 0;
    std::uint64_t rows = 0;

    auto operator<=>(const LayerPlace&) const = default;
};

/// Finds a base's tensors by any of the names that adapters have for them. A name that fits two finds neither.
class BaseIndex {
public:
    /// It refers to them, and knows those that they are now.
    explicit BaseIndex(const std::vector<Item>& items);

    /// For one that has been added since.
    void add(std::size_t item);

    /// The place of a layer's weight.
    [[nodiscard]] std::optional<LayerPlace> findLayer(const std::string& path) const;
    /// By its name in memory.
    [[nodiscard]] std::optional<std::size_t> findTensor(const std::string& name) const;
    [[nodiscard]] std::optional<std::size_t> biasOf(std::size_t weight) const;
    /// Whether some layer has its inputs as rows, as GPT-2's do, which its bias shows.
    [[nodiscard]] bool hasTransposedLayers() const;

private:
    void addCommonNames(std::size_t item) const;
    [[nodiscard]] std::optional<LayerPlace> findCommon(const std::string& path) const;

    const std::vector<Item>& m_items;
    std::unordered_map<std::string, std::optional<std::size_t>> m_byName;
    std::unordered_map<std::string, std::optional<std::size_t>> m_byUnnested;
    /// Those without their first step, which is that of the network below the output layer.
    std::unordered_map<std::string, std::optional<std::size_t>> m_byInner;
    /// Filled on the first need, which a language model does not have.
    mutable std::map<CommonName, std::optional<LayerPlace>> m_byCommon;
};

} // namespace tare
