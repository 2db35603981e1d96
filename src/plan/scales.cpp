#include "plan/scales.h"

#include "checkpoint/strings.h"
#include "plan/patterns.h"
#include "plan/precision.h"
#include "plan/quantized.h"
#include "plan/scalereaders.h"
#include "plan/vocabulary.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <bit>
#include <format>
#include <iterator>
#include <ranges>

namespace tare {
namespace {

/// ComfyUI's, its older one, and DeepSeek's. In spite of its name, the last multiplies too.
bool isWeightScale(std::string_view leaf)
{
    return isOneOf(leaf, {"weight_scale", "scale_weight", "weight_scale_inv"});
}

/// With its dot.
std::string layerNameOf(std::string_view name)
{
    return std::string(withoutLastPart(name));
}

/// The power of two that cuts `size` into `count` blocks, the last of which may be short. 0 if there is none.
std::uint64_t roundBlockFor(std::uint64_t size, std::uint64_t count)
{
    const std::uint64_t block = std::bit_ceil(((size - 1) / count) + 1);
    return ((size - 1) / block) + 1 == count ? block : 0;
}

/// A file does not say how large its blocks are. Their sides are powers of two, or else divide the matrix evenly.
bool findBlocks(Scaling& scaling, std::uint64_t down, std::uint64_t across)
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
std::optional<Scaling> scalingOf(const Tensor& weight, const Tensor& scale)
{
    if (!isFloat(scale.dtype) || isFloat8(scale.dtype) || scale.elements() == 0 || weight.elements() == 0 ||
        weight.layout != Tensor::Layout::Strided || scale.layout != Tensor::Layout::Strided)
        return std::nullopt;
    const bool isByRow = !weight.shape.empty() && !scale.shape.empty() && scale.shape[0] == weight.shape[0] &&
                         scale.elements() == scale.shape[0];
    if (scale.elements() == 1 || isByRow) {
        const std::uint64_t columns = weight.elements() / scale.elements();
        return Scaling{weight, scale, scale.elements(), columns, 1, columns};
    }
    const std::size_t rank = weight.shape.size();
    if (rank < 2 || scale.shape.size() != rank ||
        !std::equal(weight.shape.begin(), weight.shape.end() - 2, scale.shape.begin()))
        return std::nullopt;
    Scaling scaling{weight, scale, weight.shape[rank - 2], weight.shape[rank - 1]};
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
    Widener(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, Tree& tree)
        : m_recipe(recipe), m_facts(facts), m_tree(tree)
    {
        for (Item& item : items) {
            if (item.tensor() && item.fate != Fate::ReplacedPart)
                add(item);
        }
    }

    void widen(Remarks& remarks)
    {
        for (const auto& [module, layer] : m_layers) {
            if (layer.weight && isWritten(layer.weight->fate) && isToBeWidened(*layer.weight))
                widen(layer, module);
        }

        for (Item* marker : m_oldMarkers) {
            if (isWritten(marker->fate) && isToBeWidened(*marker) && !hasScaledWeights(layerNameOf(marker->entry.name)))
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

    [[nodiscard]] bool isToBeWidened(const Item& item) const
    {
        const std::optional<DType> target = m_recipe.precisionFor(item.component);
        return target && !isFloat8(*target) && !matchesAny(m_recipe.keepPrecision, item.name);
    }

    void widen(const Layer& layer, const std::string& module)
    {
        if (layer.scales.empty()) {
            if (mayHaveLostScale(layer, module))
                layer.weight->fate = Fate::KeptScaled;
            return;
        }
        const std::optional<Scaling> scaling = scalingOf(*layer.weight->tensor(), *layer.scales.front()->tensor());
        if (!scaling || layer.scales.size() > 1 || layer.hasUnknown)
            return;
        if (scaling->blockRows > 1 || scaling->blockColumns < scaling->columns)
            m_blockSizes.emplace(scaling->blockRows, scaling->blockColumns);
        const Node*& product = m_products[{scaling->values.view(), scaling->scales.view()}];
        if (!product)
            product = m_tree.addTensor(m_facts.scaledTensorOf(*scaling));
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

    const Recipe& m_recipe;
    const Facts& m_facts;
    Tree& m_tree;
    std::map<std::string, Layer> m_layers;
    std::vector<Item*> m_oldMarkers;
    bool m_declaresInTensors = false;
    std::optional<bool> m_anyHasScale;
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_blockSizes;
    /// So that tied weights stay tied.
    std::map<std::pair<Tensor::View, Tensor::View>, const Node*> m_products;
};

/// A new tensor in the module of `weight`.
Item besides(const Item& weight, std::string_view leaf, const Node* node)
{
    const std::string name = layerNameOf(weight.entry.name).append(leaf);
    const std::string folder(withoutLastPart(weight.entry.path, '/'));
    return {{name, name, folder + name, node},
            layerNameOf(weight.name).append(leaf),
            Fate::Copied,
            node->tensor->dtype,
            weight.component,
            Fate::Added};
}

Item declarationFor(const Item& weight, const std::string& json, Tree& tree)
{
    return besides(weight, declarationLeaf,
                   tree.addTensor(contiguousTensor(memorySource(json), DType::UInt8, {json.size()})));
}

Tensor scalarTensor(float value)
{
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
    return contiguousTensor(memorySource({bytes.begin(), bytes.end()}), DType::Float32, {});
}

/// Only its name tells an embedding's table from a linear layer's matrix.
bool isEmbedding(std::string_view name)
{
    const std::vector<std::string_view> parts = split(name, '.');
    const auto isNumber = [](std::string_view part) {
        return part.find_first_not_of("0123456789") == std::string::npos;
    };
    const auto module = std::find_if_not(parts.rbegin() + 1, parts.rend(), isNumber);
    const std::string word = module == parts.rend() ? "" : lowerCase(*module);
    return word.contains("embed") || word.ends_with("emb") || word.ends_with("embs") ||
           isOneOf(word, {"wte", "wpe", "shared", "relative_attention_bias"});
}

bool isLinearWeight(const Item& item)
{
    const Tensor& tensor = *item.tensor();
    return tensor.shape.size() == 2 && tensor.elements() > 0 && tensor.layout == Tensor::Layout::Strided &&
           lastPart(item.name) == "weight" && !isEmbedding(item.entry.name) && !isAdapterFactor(item.entry.name);
}

bool goesToFloat8(const Item& item)
{
    return item.fate == Fate::Cast && isFloat8(item.dtype);
}

/// The tensors that get no scale, and so stay out of fp8. What is tied to one of them is among them.
std::set<Tensor::View> sparedOfScales(const std::vector<Item>& items, const Anatomy& anatomy, const Recipe& recipe,
                                      Remarks& remarks)
{
    const ScaleReaders readers(items);
    const auto isLinear = [&](const Item& item) { return isLinearWeight(item) && !anatomy.isAdapter(); };
    const bool readsAny = std::ranges::any_of(items, [&](const Item& item) {
        return item.isWrittenTensor() && isLinear(item) && readers.readScaleOf(item.name);
    });
    std::set<Tensor::View> spared;
    std::vector<std::string> unread;
    for (const Item& item : items) {
        if (!item.isWrittenTensor() && item.fate != Fate::Tied)
            continue;
        // Where the user insists, and --force lets them, a scale is written that may not be read.
        const bool isAskedFor =
            recipe.partPrecisions.contains(item.component) || (!readsAny && !isSparedByFloat8(item));
        const bool isRead = readers.readScaleOf(item.name);
        const bool isException = item.component == Component::Denoiser && readsAny;
        if (!isLinear(item) || (!isRead && (!isAskedFor || isException)))
            spared.insert(item.tensor()->view());
        if (isLinear(item) && !isRead && goesToFloat8(item) && (!readsAny || (isAskedFor && !isException)))
            unread.push_back(item.name);
    }
    if (!unread.empty()) {
        remarks.refuse(Text::tr("No loader is known to read the scales of these weights, and without them the model "
                                "computes nonsense: %1.")
                           .with(formatNames(unread, 3)),
                       Text::tr("Leave out --scaled, or choose another precision for them."));
    }
    return spared;
}

} // namespace

bool belongsToScale(std::string_view name)
{
    const std::string_view leaf = lastPart(name);
    return isWeightScale(leaf) || isOneOf(leaf, {"input_scale", "scale_input", declarationLeaf, oldMarkerLeaf});
}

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

void applyScales(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, Remarks& remarks, Tree& tree)
{
    if (facts.scaledTensorOf)
        Widener(items, recipe, facts, tree).widen(remarks);
}

std::vector<ScaleRequest> addScales(std::vector<Item>& items, const Anatomy& anatomy, const Recipe& recipe,
                                    const Facts& facts, Remarks& remarks, Tree& tree)
{
    const std::set<Tensor::View> spared = sparedOfScales(items, anatomy, recipe, remarks);

    std::vector<ScaleRequest> wanted;
    std::map<std::pair<Tensor::View, DType>, const Node*> quotients;
    std::vector<Item> result;
    for (Item& given : items) {
        Item& item = result.emplace_back(std::move(given));
        if (!goesToFloat8(item))
            continue;
        const Tensor tensor = *item.tensor();
        const DType target = item.dtype;
        if (spared.contains(tensor.view())) {
            item.fate = Fate::KeptNotLinear;
            item.dtype = tensor.dtype;
            continue;
        }
        Scale scale;
        if (const auto known = facts.scales.find(item.name); known != facts.scales.end()) {
            scale = known->second;
            item.error = scale.error;
        } else {
            wanted.push_back({item.name, tensor, target});
        }
        const Node*& quotient = quotients[{tensor.view(), target}];
        if (!quotient)
            quotient = tree.addTensor(facts.scaledTensorOf(divisionOf(tensor, scale.value, target)));
        item.derive(quotient, Fate::Scaled);
        item.dtype = target;
        const Item weight = item;
        result.push_back(besides(weight, "weight_scale", tree.addTensor(scalarTensor(scale.value))));
        // Without the second entry, a GPU that has fp8 would round the layer's input to it too, unscaled.
        const std::string json =
            std::format(R"({{"format": "{}", "full_precision_matrix_mult": true}})", nameOf(target));
        result.push_back(declarationFor(weight, json, tree));
    }
    if (quotients.empty())
        remarks.notes.push_back(Text::tr("--scaled changes nothing: no weight of a linear layer goes to fp8."));
    items = std::move(result);
    return wanted;
}

Scaling divisionOf(const Tensor& weight, float scale, DType dtype)
{
    return {weight, scalarTensor(scale), 1, weight.elements(), 1, weight.elements(), dtype};
}

bool moveDeclarations(std::vector<Item>& items, const Anatomy& anatomy, const std::string& declarations, bool always,
                      Tree& tree)
{
    const QJsonObject layers =
        QJsonDocument::fromJson(QByteArray::fromStdString(declarations)).object().value(u"layers").toObject();
    const auto layerOf = [&layers](std::string_view name) {
        return layers.value(QString::fromUtf8(name.substr(0, name.rfind('.'))));
    };
    std::set<std::string_view> names;
    for (const Item& item : items) {
        if (isWritten(item.fate))
            names.insert(item.name);
    }
    std::vector<Item> added;
    bool isStale = false;
    for (const Item& item : items) {
        if (!item.tensor() || !item.entry.name.ends_with(".weight"))
            continue;
        // Some files leave the prefix out.
        const QJsonValue whole = layerOf(item.entry.name);
        const QJsonValue layer = whole.isObject() ? whole : layerOf(anatomy.bareName(item.entry.name));
        if (!layer.isObject())
            continue;
        const bool isQuantized = isWritten(item.fate) && !item.origin && item.dtype == item.tensor()->dtype;
        isStale = isStale || always || !isQuantized || item.name != item.entry.name;
        if (isQuantized && !names.contains(layerNameOf(item.name).append(declarationLeaf))) {
            const QByteArray json = QJsonDocument(layer.toObject()).toJson(QJsonDocument::Compact);
            added.push_back(declarationFor(item, json.toStdString(), tree));
        }
    }
    if (isStale)
        std::ranges::move(added, std::back_inserter(items));
    return isStale;
}

} // namespace tare
