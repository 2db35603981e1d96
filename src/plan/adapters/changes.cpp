#include "plan/adapters/changes.h"

#include "base/strings.h"
#include "operations/matrices.h"
#include "operations/products.h"
#include "plan/adapters/deltas.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

using Form = PackedLayer::Form;

void addAt(std::vector<ItemChange>& changes, ItemChange whole, const LayerPlace& place)
{
    whole.change.firstRow = place.firstRow;
    if (place.form != Form::SwappedHalves) {
        changes.push_back(std::move(whole));
        return;
    }
    const std::uint64_t half = place.rows / 2;
    for (const std::uint64_t first : {std::uint64_t{0}, half}) {
        Baking::Change& change = changes.emplace_back(whole).change;
        change.delta = someRows(change.delta, half - first, half);
        change.firstRow = first;
        if (change.lengths && !whole.rescalesColumns)
            change.lengths->trained = someRows(change.lengths->trained, half - first, half);
    }
}

/// The experts of one module: in one tensor, or each in layers of its own.
class Experts {
public:
    Experts(const std::vector<Item>& items, const BaseIndex& index, std::string path, const std::string& parameter)
        : m_items(items), m_index(index), m_path(std::move(path)), m_isGateUp(parameter == ".gate_up_proj"),
          m_fused(index.findTensor(m_path + parameter))
    {
        if (m_fused && items[*m_fused].tensor()->shape.size() == 3) {
            const Shape& shape = items[*m_fused].tensor()->shape;
            count = shape[0];
            matrix = {shape[1], shape[2]};
        }
        while (!m_fused && (m_isGateUp || parameter == ".down_proj") && !itemsOf(count).empty())
            ++count;
        if (!m_fused && count > 0) {
            const Tensor& first = *items[itemsOf(0).front()].tensor();
            matrix = {rowsOf(first) * itemsOf(0).size(), columnsOf(first)};
        }
    }

    std::uint64_t count = 0;
    /// Of each.
    Shape matrix;

    /// Returns whether it fits.
    bool add(std::vector<ItemChange>& changes, std::uint64_t expert, const Tensor& delta, float scale) const
    {
        if (m_fused) {
            changes.push_back({*m_fused, {delta, expert * matrix[0], scale}});
            return true;
        }
        const std::vector<std::size_t> items = itemsOf(expert);
        const Shape due{matrix[0] / items.size(), matrix[1]};
        for (std::size_t at = 0; at < items.size(); ++at)
            changes.push_back({items[at], {someRows(delta, at * due[0], due[0]), 0, scale}});
        return std::ranges::all_of(items, [&](std::size_t item) { return m_items[item].tensor()->shape == due; });
    }

private:
    /// The gate's rows come before the others.
    [[nodiscard]] std::vector<std::size_t> itemsOf(std::uint64_t expert) const
    {
        const auto find = [&](const char* name, const char* mixtralsName) {
            const auto named = [&](const char* layer) {
                return m_index.findTensor(std::format("{}.{}.{}.weight", m_path, expert, layer));
            };
            return named(name) ? named(name) : named(mixtralsName);
        };
        const auto first = m_isGateUp ? find("gate_proj", "w1") : find("down_proj", "w2");
        const auto second = find("up_proj", "w3");
        if (!first || !second)
            return {};
        return m_isGateUp ? std::vector{*first, *second} : std::vector{*first};
    }

    const std::vector<Item>& m_items;
    const BaseIndex& m_index;
    std::string m_path;
    bool m_isGateUp;
    std::optional<std::size_t> m_fused;
};

} // namespace

ChangeFinder::ChangeFinder(const Adapter& adapter, double strength, const std::vector<Item>& items,
                           const BaseIndex& index, std::string modelType)
    : m_adapter(adapter), m_strength(strength), m_items(items), m_index(index), m_modelType(std::move(modelType)),
      m_hasTransposedLayers(index.hasTransposedLayers())
{
}

std::vector<ItemChange> ChangeFinder::changesOf(const AdapterLayer& layer)
{
    const std::optional<LayerPlace> place = m_index.findLayer(layer.path);
    if (!place)
        return changesOfExperts(layer);
    Changes changes;
    const bool isOnlyBias = layer.parts.size() == 1 && layer.find(AdapterPart::DiffBias);
    const bool fits = (isOnlyBias || addWeightChange(changes, layer, *place)) &&
                      addBiasChange(changes, layer, *place, AdapterPart::UpBias) &&
                      addBiasChange(changes, layer, *place, AdapterPart::DiffBias);
    return fits && m_taken.insert(*place).second ? changes : Changes();
}

bool ChangeFinder::isTransposed(const AdapterLayer& layer, const LayerPlace& place, const Shape& delta) const
{
    if (layer.isEmbedding || place.form == Form::Transposed)
        return true;
    if (m_adapter.dialect != Adapter::Dialect::Peft || m_items[place.item].tensor()->shape.size() != 2)
        return false;
    // The flag is that of whichever layer PEFT wrapped last, so it counts only where nothing else tells.
    const bool isFlagged = memberOf(m_adapter.configOf(layer).json(), "fan_in_fan_out") == true;
    if (delta[0] != delta[1])
        return delta[0] != place.rows && (m_hasTransposedLayers || isFlagged);
    const std::string_view name = lastPart(layer.path);
    if (m_hasTransposedLayers)
        return isOneOf(name, {"c_attn", "q_attn", "c_proj", "c_fc"}) || (isFlagged && name != "lm_head");
    return isFlagged && (m_modelType.empty() || m_modelType == "gpt2");
}

bool ChangeFinder::addWeightChange(Changes& changes, const AdapterLayer& layer, const LayerPlace& place) const
{
    const Tensor& weight = *m_items[place.item].tensor();
    std::optional<Delta> delta = deltaOf(layer, false);
    const bool isTurned = delta && isTransposed(layer, place, delta->matrix.shape);
    if (isTurned)
        delta = deltaOf(layer, true);
    if (!delta || delta->matrix.shape != Shape{place.rows, columnsOf(weight)})
        return false;
    const double scale = layer.find(AdapterPart::Diff) ? 1 : m_adapter.scaleOf(layer, delta->rank);
    ItemChange whole{place.item, {delta->matrix, 0, static_cast<float>(scale * m_strength)}};
    if (const Tensor* magnitude = layer.find(AdapterPart::Magnitude)) {
        // LyCORIS may keep a length for each input, as a row. PEFT's are always those of the outputs.
        const bool isPerInput = m_adapter.dialect != Adapter::Dialect::Peft && magnitude->shape.size() > 1 &&
                                magnitude->shape[0] == 1 && place.rows > 1;
        whole.rescalesColumns = isPerInput != isTurned;
        const std::uint64_t count = whole.rescalesColumns && weight.shape.size() > 1 ? weight.shape[1] : place.rows;
        if (magnitude->elements() != count || (whole.rescalesColumns && place.form == Form::SwappedHalves))
            return false;
        whole.change.scale = static_cast<float>(scale);
        whole.change.lengths = {.trained = reshaped(*magnitude, {count}), .strength = static_cast<float>(m_strength)};
    }
    addAt(changes, std::move(whole), place);
    return true;
}

bool ChangeFinder::addBiasChange(Changes& changes, const AdapterLayer& layer, const LayerPlace& place,
                                 AdapterPart part) const
{
    const Tensor* delta = layer.find(part);
    if (!delta)
        return true;
    const std::optional<std::size_t> bias = m_index.biasOf(place.item);
    const Tensor* down = layer.find(AdapterPart::Down);
    if (!bias || (part == AdapterPart::UpBias && (!down || layer.find(AdapterPart::Magnitude))))
        return false;
    const std::uint64_t all = m_items[*bias].tensor()->elements();
    const bool isWhole = place.rows == rowsOf(*m_items[place.item].tensor());
    if (delta->elements() != (isWhole ? all : place.rows) || place.firstRow + delta->elements() > all ||
        m_items[*bias].tensor()->shape.size() != 1)
        return false;
    const double scale = part == AdapterPart::UpBias ? m_adapter.scaleOf(layer, rowsOf(*down)) : 1;
    addAt(changes, {*bias, {reshaped(*delta, {delta->elements(), 1}), 0, static_cast<float>(scale * m_strength)}},
          place);
    return true;
}

/// PEFT's `target_parameters`. The names do not say which parameter is meant: of two, the inner is the first.
std::vector<ItemChange> ChangeFinder::changesOfExperts(const AdapterLayer& layer) const
{
    const PeftConfig& config = m_adapter.configOf(layer);
    std::vector<std::string> parameters = config.parametersOf(layer.path);
    std::ranges::sort(parameters);
    if (!isPlainLora(layer) ||
        (parameters.size() != 1 && parameters != std::vector<std::string>{".down_proj", ".gate_up_proj"}))
        return {};
    const std::string& parameter = layer.isInner ? parameters.back() : parameters.front();
    const Experts experts(m_items, m_index, layer.path, parameter);
    const Tensor ups = asMatrix(*layer.find(AdapterPart::Up));
    const Tensor downs = asMatrix(*layer.find(AdapterPart::Down));
    if (experts.count == 0 || downs.shape[0] % experts.count != 0)
        return {};
    const std::uint64_t rank = downs.shape[0] / experts.count;
    const bool isTurned = ups.shape[0] != downs.shape[1] ? ups.shape[0] != experts.matrix[0]
                                                         : config.transposesAllExperts() || m_modelType == "gpt_oss" ||
                                                               m_modelType.starts_with("llama4");
    const auto scale = static_cast<float>(m_adapter.scaleOf(layer, rank, parameter) * m_strength);
    Changes changes;
    for (std::uint64_t expert = 0; expert < experts.count; ++expert) {
        // An expert has a run of the rows of one factor, while the columns of the other take turns.
        const Tensor down = someRows(downs, expert * rank, rank);
        const Tensor up = stridedTensor(ups.storage, ups.dtype, ups.offset + (expert * ups.strides[1]),
                                        {ups.shape[0], rank}, {ups.strides[0], ups.strides[1] * experts.count});
        const Tensor delta =
            computed(isTurned ? MatrixProduct{{transposed(down), transposed(up)}} : MatrixProduct{{up, down}});
        if (delta.shape != experts.matrix || !experts.add(changes, expert, delta, scale))
            return {};
    }
    return changes;
}

} // namespace tare
