#pragma once

#include "operations/baking.h"
#include "plan/adapters/adapter.h"
#include "plan/adapters/baseindex.h"

namespace tare {

/// What a layer of an adapter does to one tensor of the base.
struct ItemChange {
    std::size_t item = 0;
    /// Its Lengths::ofColumns is left to be filled in, where the changes before it are known.
    Baking::Change change;
    bool rescalesColumns = false;
};

/// Works out the changes of one adapter's layers.
class ChangeFinder {
public:
    /// `modelType` is that of the base's config, if that is known.
    ChangeFinder(const Adapter& adapter, double strength, const std::vector<Item>& items, const BaseIndex& index,
                 std::string modelType);

    /// None unless every tensor of the layer has its place, and fits there.
    std::vector<ItemChange> changesOf(const AdapterLayer& layer);

private:
    using Changes = std::vector<ItemChange>;

    [[nodiscard]] bool isTransposed(const AdapterLayer& layer, const LayerPlace& place, const Shape& delta) const;
    bool addWeightChange(Changes& changes, const AdapterLayer& layer, const LayerPlace& place) const;
    bool addBiasChange(Changes& changes, const AdapterLayer& layer, const LayerPlace& place, AdapterPart part) const;
    [[nodiscard]] Changes changesOfExperts(const AdapterLayer& layer) const;

    const Adapter& m_adapter;
    double m_strength;
    const std::vector<Item>& m_items;
    const BaseIndex& m_index;
    std::string m_modelType;
    bool m_hasTransposedLayers;
    /// Two layers that come to the same place cannot both be meant for it.
    std::set<LayerPlace> m_taken;
};

} // namespace tare
