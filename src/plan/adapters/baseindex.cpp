#include "plan/adapters/baseindex.h"

#include "base/strings.h"
#include "operations/matrices.h"

#include <algorithm>

namespace tare {
namespace {

template<class Map, class Value> void addUnlessTwice(Map& map, const typename Map::key_type& key, const Value& value)
{
    if (const auto [at, isNew] = map.try_emplace(key, value); !isNew && at->second != value)
        at->second.reset();
}

template<class Map> Map::mapped_type lookUpIn(const Map& map, const typename Map::key_type& key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : found->second;
}

std::string withoutFirstStep(std::string_view path)
{
    return std::string(path.substr(path.find('.') + 1));
}

/// Where an adapter's network may lie, first to last. T5 is the second encoder of Flux and the third of SD 3.
std::vector<NetworkRole> homesOf(NetworkRole network)
{
    using enum NetworkRole;
    switch (network) {
    case Unnamed: return {Unnamed, Denoiser, FirstEncoder};
    case SecondEncoder: return {SecondEncoder, ThirdEncoder, FirstEncoder, Unnamed};
    case ThirdEncoder: return {ThirdEncoder, SecondEncoder, Unnamed};
    default: return {network, Unnamed};
    }
}

} // namespace

BaseIndex::BaseIndex(const std::vector<Item>& items) : m_items(items)
{
    for (std::size_t item = 0; item < items.size(); ++item)
        add(item);
}

void BaseIndex::add(std::size_t item)
{
    if (!m_items[item].tensor() || m_items[item].fate == Fate::ReplacedPart)
        return;
    const std::string& name = m_items[item].entry.name;
    addUnlessTwice(m_byName, name, item);
    addUnlessTwice(m_byUnnested, withoutNesting(name), item);
    addUnlessTwice(m_byInner, withoutFirstStep(name), item);
}

std::optional<std::size_t> BaseIndex::findTensor(const std::string& name) const
{
    return lookUpIn(m_byName, name)
        .or_else([&] { return lookUpIn(m_byUnnested, withoutNesting(name)); })
        .or_else([&] { return lookUpIn(m_byName, withoutFirstStep(name)); })
        .or_else([&] { return lookUpIn(m_byInner, name); });
}

std::optional<LayerPlace> BaseIndex::findLayer(const std::string& path) const
{
    // A diffusion adapter's first step says which network it is for, so it may not be passed over.
    const bool namesNetwork = !path.starts_with("transformer.") && commonNameOf(path).network != NetworkRole::Unnamed;
    for (const char* leaf : {".weight", ".in_proj_weight"}) {
        if (const auto item = namesNetwork ? lookUpIn(m_byName, path + leaf) : findTensor(path + leaf))
            return LayerPlace{.item = *item, .rows = rowsOf(*m_items[*item].tensor())};
    }
    return findCommon(path);
}

std::optional<LayerPlace> BaseIndex::findCommon(const std::string& path) const
{
    if (m_byCommon.empty()) {
        for (std::size_t item = 0; item < m_items.size(); ++item)
            addCommonNames(item);
    }
    const CommonName name = commonNameOf(path);
    for (const NetworkRole network : homesOf(name.network)) {
        if (const auto found = m_byCommon.find({network, name.path}); found != m_byCommon.end())
            return found->second;
    }
    return std::nullopt;
}

void BaseIndex::addCommonNames(std::size_t item) const
{
    const Tensor* tensor = m_items[item].tensor();
    const std::string& name = m_items[item].entry.name;
    if (!tensor || m_items[item].fate == Fate::ReplacedPart || name.ends_with("bias"))
        return;
    const bool hasLeaf = isOneOf(lastPart(name), {"weight", "scale"});
    const CommonName common = commonNameOf(hasLeaf ? name.substr(0, name.rfind('.')) : name);
    const std::uint64_t rows = rowsOf(*tensor);
    // OpenCLIP multiplies by this one from the other side.
    const bool isTransposed = !hasLeaf && common.path == "text_projection";
    addUnlessTwice(m_byCommon, common,
                   LayerPlace{item, isTransposed ? PackedLayer::Form::Transposed : PackedLayer::Form::Rows, 0, rows});
    for (const PackedLayer& packed : layersPackedIn(common.path)) {
        const std::uint64_t first = packed.firstRow * columnsOf(*tensor);
        const std::uint64_t end = packed.rows > 0 ? first + (packed.rows * columnsOf(*tensor)) : rows;
        if (first < end && end <= rows)
            addUnlessTwice(m_byCommon, {common.network, packed.path},
                           LayerPlace{item, packed.form, first, end - first});
    }
}

std::optional<std::size_t> BaseIndex::biasOf(std::size_t weight) const
{
    constexpr std::string_view word = "weight";
    const std::string& name = m_items[weight].entry.name;
    return name.ends_with(word) ? lookUpIn(m_byName, name.substr(0, name.size() - word.size()) + "bias") : std::nullopt;
}

bool BaseIndex::hasTransposedLayers() const
{
    for (std::size_t item = 0; item < m_items.size(); ++item) {
        const Tensor* weight = m_items[item].tensor();
        const auto bias =
            weight && weight->shape.size() == 2 && weight->shape[0] != weight->shape[1] ? biasOf(item) : std::nullopt;
        if (bias && m_items[*bias].tensor()->elements() == weight->shape[1])
            return true;
    }
    return false;
}

} // namespace tare
