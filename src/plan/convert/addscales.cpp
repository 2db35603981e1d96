#include "plan/convert/addscales.h"

#include "base/strings.h"
#include "choice/declarations.h"
#include "formats/format.h"
#include "models/scalenames.h"
#include "models/vocabulary.h"
#include "operations/scaling.h"
#include "plan/convert/scalereaders.h"
#include "plan/precision.h"

#include <algorithm>
#include <bit>
#include <format>

namespace tare {
namespace {

Tensor scalarTensor(float value)
{
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
    return contiguousTensor(memorySource({bytes.begin(), bytes.end()}), DType::Float32, {});
}

std::string declarationOf(DType type)
{
    // Without the second entry, a GPU that has fp8 would round the layer's input to it too, unscaled.
    return std::format(R"({{"format": "{}", "full_precision_matrix_mult": true}})", nameOf(type));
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
                       Text::tr("Leave out {--scaled}, or choose another precision for them."));
    }
    return spared;
}

} // namespace

void addScales(Chosen& chosen, const Recipe& recipe, Facts& facts, FitCheck& fit)
{
    const std::set<Tensor::View> spared = sparedOfScales(chosen.items, chosen.anatomy, recipe, chosen.remarks);
    Tree& tree = *chosen.tree;
    std::map<std::pair<Tensor::View, DType>, const Node*> quotients;
    std::map<DType, const Node*> declarations;
    std::vector<Item> result;
    result.reserve(chosen.items.size() +
                   (2 * static_cast<std::size_t>(std::ranges::count_if(chosen.items, goesToFloat8))));
    for (Item& given : chosen.items) {
        Item& item = result.emplace_back(std::move(given));
        if (!goesToFloat8(item))
            continue;
        const Tensor tensor = *item.tensor();
        const DType target = item.dtype;
        if (spared.contains(tensor.view())) {
            item.fate = Fate::KeptNotLinear;
            item.dtype = item.typeBeforeBaking.value_or(tensor.dtype);
            continue;
        }
        const BestScale::Answer* best = facts.find(BestScale{{tensor, target, item.name}});
        const float scale = best ? best->scale : 1;
        const Node*& quotient = quotients[{tensor.view(), target}];
        if (!quotient)
            quotient = tree.addTensor(computed(Division{tensor, scale, target}));
        if (!fit.check(item, *quotient->tensor))
            continue;
        item.derive(quotient, Fate::Scaled);
        item.dtype = target;
        item.error = best ? std::optional(best->error) : std::nullopt;

        const Item weight = item;
        result.push_back(besides(weight, "weight_scale", tree.addTensor(scalarTensor(scale))));
        // Where tensors can share a storage, these would pass for tied ones.
        const Node*& declaration = declarations[target];
        if (!declaration || recipe.format->sharesStorage)
            declaration = addDeclaration(declarationOf(target), tree);
        result.push_back(besides(weight, declarationLeaf, declaration));
    }
    if (quotients.empty())
        chosen.remarks.notes.push_back(
            Text::tr("{--scaled} changes nothing: no weight of a linear layer goes to fp8."));
    chosen.items = std::move(result);
}

} // namespace tare
