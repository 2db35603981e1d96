#include "choice/applyscales.h"

#include "base/strings.h"
#include "choice/quantized.h"
#include "models/scalenames.h"
#include "operations/scaling.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace tare {
namespace {

/// The power of two that cuts `size` into `count` blocks, the last of which may be short. 0 if there is none.
std::uint64_t roundBlockFor(std::uint64_t size, std::uint64_t count)
{
    const std::uint64_t block = std::bit_ceil(((size - 1) / count) + 1);
    return ((size - 1) / block) + 1 == count ? block : 0;
}

/// A file does not say how large its blocks are. Their sides are powers of two, or else divide the matrix evenly.
bool findBlocks(BlockScaling& scaling, std::uint64_t down, std::uint64_t across)
{
    scaling.blockRows = roundBlockFor(scaling.rows, down);
    scaling.blockColumns = roundBlockFor(scaling.columns, across);
    if (scaling.blockRows > 0 && scaling.blockColumns > 0)
        return true;
    scaling.blockRows = scaling.rows / down;
    scaling.blockColumns = scaling.columns / across;
    return scaling.rows % down == 0 && scaling.columns % across == 0;
}

/// One scale for all, one for each row, or one for each block. Nothing for any other form.
std::optional<BlockScaling> scalingOf(const Tensor& weight, const Tensor& scale)
{
    if (!isFloat(scale.dtype) || isFloat8(scale.dtype) || scale.elements() == 0 || weight.elements() == 0 ||
        weight.layout != Tensor::Layout::Strided || scale.layout != Tensor::Layout::Strided)
        return std::nullopt;
    const bool isByRow = !weight.shape.empty() && !scale.shape.empty() && scale.shape[0] == weight.shape[0] &&
                         scale.elements() == scale.shape[0];
    if (scale.elements() == 1 || isByRow) {
        const std::uint64_t columns = weight.elements() / scale.elements();
        return BlockScaling{weight, scale, scale.elements(), columns, 1, columns};
    }
    const std::size_t rank = weight.shape.size();
    if (rank < 2 || scale.shape.size() != rank ||
        !std::equal(weight.shape.begin(), weight.shape.end() - 2, scale.shape.begin()))
        return std::nullopt;
    BlockScaling scaling{weight, scale, weight.shape[rank - 2], weight.shape[rank - 1]};
    return findBlocks(scaling, scale.shape[rank - 2], scale.shape[rank - 1]) ? std::optional(scaling) : std::nullopt;
}

/// The tensors of one module that bear on what its weight means.
struct Layer {
    /// Set if it is fp8.
    Item* weight = nullptr;
    std::vector<Item*> scales;
    std::vector<Item*> companions;
    /// It has a second scale, a zero point or the like.
    bool hasUnknown = false;
};

class Widener {
public:
    Widener(std::vector<Item>& items, const std::function<bool(const Item&)>& isWanted, Tree& tree)
        : m_isWanted(isWanted), m_tree(tree)
    {
        for (Item& item : items) {
            if (item.tensor() && item.fate != Fate::ReplacedPart)
                add(item);
        }
    }

    void widen(Remarks& remarks)
    {
        for (const auto& [module, layer] : m_layers) {
            if (layer.weight && isWritten(layer.weight->fate) && m_isWanted(*layer.weight))
                widen(layer, module);
        }

        for (Item* marker : m_oldMarkers) {
            if (isWritten(marker->fate) && m_isWanted(*marker) && !hasScaledWeights(layerNameOf(marker->entry.name)))
                marker->fate = Fate::ScaleApplied;
        }
        for (const auto& [rows, columns] : m_blockSizes)
            remarks.notes.push_back(Text::tr("Scales are for blocks of %1x%2, by their shapes").with(rows, columns));
    }

private:
    void add(Item& item)
    {
        const std::string_view leaf = lastPart(item.entry.name);
        const auto layer = [&]() -> Layer& { return m_layers[layerNameOf(item.entry.name)]; };
        if (leaf == oldMarkerLeaf)
            m_oldMarkers.push_back(&item);
        else if (leaf == "weight" && isFloat8(item.dtype))
            layer().weight = &item;
        else if (isWeightScale(leaf))
            layer().scales.push_back(&item);
        else if (belongsToScale(leaf))
            layer().companions.push_back(&item);
        else if (isScaleName(leaf) || leaf.starts_with("weight_"))
            layer().hasUnknown = true;
        m_declaresInTensors = m_declaresInTensors || leaf == declarationLeaf;
    }

    void widen(const Layer& layer, const std::string& module)
    {
        if (layer.scales.empty()) {
            if (mayHaveLostScale(layer, module))
                layer.weight->fate = Fate::KeptScaled;
            return;
        }
        const std::optional<BlockScaling> scaling = scalingOf(*layer.weight->tensor(), *layer.scales.front()->tensor());
        if (!scaling || layer.scales.size() > 1 || layer.hasUnknown)
            return;
        if (scaling->blockRows > 1 || scaling->blockColumns < scaling->columns)
            m_blockSizes.emplace(scaling->blockRows, scaling->blockColumns);
        const Node*& product = m_products[{scaling->values.view(), scaling->scales.view()}];
        if (!product)
            product = m_tree.addTensor(computed(*scaling));
        layer.weight->derive(product, Fate::Unscaled);
        for (const auto* used : {&layer.scales, &layer.companions}) {
            for (Item* item : *used)
                item->fate = Fate::ScaleApplied;
        }
    }

    /// Where others have scales, a matrix's own may lie in another shard. But ComfyUI's files say which have one.
    [[nodiscard]] bool mayHaveLostScale(const Layer& layer, const std::string& module)
    {
        if (!m_anyHasScale) {
            m_anyHasScale = std::ranges::any_of(
                std::views::values(m_layers), [](const Layer& other) { return other.weight && !other.scales.empty(); });
        }
        const bool isUnderMarker = std::ranges::any_of(
            m_oldMarkers, [&](const Item* marker) { return module.starts_with(layerNameOf(marker->entry.name)); });
        return !isUnderMarker && (!layer.companions.empty() || (*m_anyHasScale && !m_declaresInTensors));
    }

    [[nodiscard]] bool hasScaledWeights(const std::string& prefix) const
    {
        return std::ranges::any_of(m_layers, [&](const auto& pair) {
            const Layer& layer = pair.second;
            return pair.first.starts_with(prefix) && layer.weight && isWritten(layer.weight->fate) &&
                   isFloat8(layer.weight->dtype) && (!layer.scales.empty() || layer.hasUnknown);
        });
    }

    const std::function<bool(const Item&)>& m_isWanted;
    Tree& m_tree;
    std::map<std::string, Layer> m_layers;
    std::vector<Item*> m_oldMarkers;
    bool m_declaresInTensors = false;
    std::optional<bool> m_anyHasScale;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_blockSizes;
    /// So that tied weights stay tied.
    std::map<std::pair<Tensor::View, Tensor::View>, const Node*> m_products;
};

} // namespace

std::vector<std::string> scaledNames(const std::vector<Item>& items)
{
    const QuantizedLayers layers(items);
    // A scale can lie in another shard or under a name not known here, so one scale speaks for the whole file.
    const bool hasScales = std::ranges::any_of(items, [&](const Item& item) {
        const std::string_view leaf = lastPart(item.entry.name);
        return item.tensor() &&
               (belongsToScale(leaf) || layers.contains(item) || (leaf != "scale" && leaf.contains("scale")));
    });
    std::vector<std::string> names;
    for (const Item& item : items) {
        if (hasScales && item.isWrittenTensor() && (isFloat8(item.dtype) || layers.isCodes(item)))
            names.push_back(item.name);
    }
    return names;
}

void applyScales(Chosen& chosen, const std::function<bool(const Item&)>& isWanted)
{
    Widener(chosen.items, isWanted, *chosen.tree).widen(chosen.remarks);
}

} // namespace tare
