#include "plan/average/average.h"

#include "base/error.h"
#include "base/strings.h"
#include "choice/leaves.h"
#include "choice/pairing.h"
#include "models/models.h"
#include "models/vocabulary.h"
#include "operations/mean.h"
#include "plan/adapters/refactor.h"
#include "plan/convert/convert.h"
#include "plan/folder/config.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

bool isAveraged(DType dtype)
{
    return isFloat(dtype) || isComplex(dtype);
}

/// One that holds the values of both.
DType commonType(DType a, DType b)
{
    if (widthOf(a) == widthOf(b))
        return a == b ? a : DType::Float32;
    return widthOf(a) > widthOf(b) ? a : b;
}

/// One input's weights.
struct Weights {
    Ingredient* ingredient = nullptr;
    TakenWeights taken;
    std::unordered_map<std::string_view, const Tensor*> byName;

    /// Some trainers save the EMA in a file of its own.
    bool isEmaFile = false;

    [[nodiscard]] bool isEma() const { return taken.taken != Taken::Plain || isEmaFile; }
};

std::string formOf(const Tensor& tensor)
{
    return formatShape(tensor.shape) + " " + std::string(shortNameOf(tensor.dtype));
}

/// They count up, and are integers unless a merge has spoilt them.
bool arePositionIds(std::string_view name)
{
    return lastPart(name) == "position_ids";
}

bool isVariance(std::string_view name)
{
    const std::string_view leaf = lastPart(name);
    return (leaf == "var" || leaf.ends_with("_var") || leaf.ends_with("variance")) && !leaf.contains("log");
}

bool canBeJoined(std::string_view name, const Tensor& a, const Tensor& b)
{
    const bool isSameKind = isFloat(a.dtype) == isFloat(b.dtype) && isComplex(a.dtype) == isComplex(b.dtype);
    return a.shape == b.shape && (isSameKind || arePositionIds(name));
}

void requireSameTensors(const Weights& first, const Weights& other)
{
    constexpr std::size_t mostListed = 50;
    const Pairing pairing = pairLeaves(first.taken.tensors, other.taken.tensors, Order::OfA, false);
    std::array<std::vector<std::string>, 3> lists;
    auto& [missing, extra, unlike] = lists;
    for (const auto& [a, b] : pairing.pairs) {
        if (!a || !b)
            (a ? missing : extra).push_back((a ? a : b)->name);
        else if (!canBeJoined(a->name, *a->tensor, *b->tensor))
            unlike.push_back(std::format("{} ({} / {})", a->name, formOf(*a->tensor), formOf(*b->tensor)));
    }
    const std::array sentences{Text::tr("It lacks: %1."), Text::tr("Only it has: %1."),
                               Text::tr("These differ in shape or kind: %1.")};
    std::vector<Text> details;
    for (std::size_t at = 0; at < lists.size(); ++at) {
        if (!lists[at].empty())
            details.push_back(sentences[at].with(formatNames(lists[at], mostListed)));
    }
    if (details.empty())
        return;
    throw Error(
        Error::Code::Conflict,
        Text::tr("Its tensors do not match those of %1. %2").with(first.ingredient->file, Text::joined(details)),
        pairing.prefixes.empty()
            ? Text::tr("Give checkpoints of one model, or leave those tensors out with {--exclude}.")
            : Text::tr("Some names differ only by a prefix: make them equal with {--rename}."),
        other.ingredient->file);
}

/// The mean of quantized numbers and the mean of their scales do not make the mean of what they stand for.
void requirePlainNumbers(const Weights& weights)
{
    const std::vector<std::string>& scaled = weights.taken.scaled;
    for (const Leaf& leaf : weights.taken.tensors) {
        const Tensor& tensor = *leaf.tensor;
        const Category category = info(tensor.dtype).category;
        const bool isScaled = !scaled.empty() && leaf.name == scaled.front();
        if (category == Category::Quantized || category == Category::Raw || category == Category::Blocks || isScaled) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("\"%1\" is quantized, so it cannot be averaged.").with(leaf.name),
                        Text::tr("Average the checkpoints in full precision, and quantize the result."),
                        weights.ingredient->file);
        }
        if (!tensor.storage) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("\"%1\" is a meta tensor: it has a shape but no data.").with(leaf.name),
                        Text::tr("Leave it out with {--exclude}."), weights.ingredient->file);
        }
    }
}

class AveragePlanner {
public:
    AveragePlanner(const Inputs& inputs, std::vector<Ingredient> ingredients, const Recipe& recipe, Facts& facts)
        : m_given(inputs), m_ingredients(std::move(ingredients)), m_recipe(recipe), m_facts(facts)
    {
    }

    Plan plan(const Destination& destination)
    {
        if (!m_recipe.choice.replace.empty() || m_recipe.fixClip) {
            throw Error(Error::Code::Usage, Text::tr("An average cannot also replace or restore a part."),
                        Text::tr("Convert the result to do that."));
        }
        takeWeights();
        Plan plan = planConversion(m_given, m_recipe, destination, m_facts, [this](Chosen& chosen) {
            const std::set<std::string> factors =
                m_adapters.empty() ? std::set<std::string>() : refactor(chosen, m_adapters, m_recipe.rank, m_facts);
            for (Item& item : chosen.items) {
                if (!item.isWrittenTensor() || !isAveraged(item.tensor()->dtype) || factors.contains(item.name))
                    continue;
                if (arePositionIds(item.name))
                    takeIntegers(item);
                else
                    average(item);
            }
        });
        addRemarks(plan.ledger.remarks);
        plan.ledger.ingredients = std::move(m_ingredients);
        return plan;
    }

private:
    void takeWeights()
    {
        std::vector<const Checkpoint*> checkpoints = m_given.further;
        checkpoints.push_back(&m_given.checkpoint);
        m_inputs.reserve(checkpoints.size());
        double total = 0;
        for (Ingredient& ingredient : m_ingredients) {
            if (!ingredient.leftOut.empty())
                continue;
            const Checkpoint& checkpoint = *checkpoints.at(m_inputs.size());
            Weights& weights = m_inputs.emplace_back(
                &ingredient, concerning(ingredient.file, [&] { return takenWeights(checkpoint, m_recipe.choice); }));
            for (const Leaf& leaf : weights.taken.tensors)
                weights.byName[leaf.name] = leaf.tensor.get();
            weights.isEmaFile = isEmaKey(std::filesystem::path(ingredient.file).filename().string()) &&
                                std::ranges::none_of(findModels(checkpoint, *checkpoint.root).models,
                                                     [](const Model& model) { return !model.emas.empty(); });
            ingredient.weights = weights.taken.description;
            total += ingredient.ratio;
            requirePlainNumbers(weights);
        }
        for (const Weights& weights : m_inputs)
            weights.ingredient->share = weights.ingredient->ratio / total;
        takeAdapters(checkpoints);
        for (const Weights& weights : m_inputs)
            requireSameTensors(m_inputs.front(), weights);
    }

    /// The mean of LoRAs' factors is not the mean of what they do, so those are stacked instead, and need not match.
    void takeAdapters(const std::vector<const Checkpoint*>& checkpoints)
    {
        const auto isAdapter = [](const Weights& weights) {
            return std::ranges::any_of(weights.taken.tensors, isAdapterFactor, &Leaf::name);
        };
        if (m_recipe.rank == 0 && (m_inputs.size() == 1 || !std::ranges::all_of(m_inputs, isAdapter)))
            return;
        for (std::size_t at = 0; at < m_inputs.size(); ++at) {
            const Ingredient& ingredient = *m_inputs[at].ingredient;
            const Companions& files = at + 1 < m_inputs.size() ? m_given.filesBeside(at) : m_given.ownFiles();
            m_adapters.push_back(
                {adapterOf(ingredient.file, m_inputs[at].taken.tensors, checkpoints[at]->metadata, files),
                 ingredient.share});
        }
        // A whole model that has factors among its weights is not one, and is refused later.
        const auto hasOthers = [](const AdapterShare& one) { return !one.adapter.unknown.empty(); };
        if (m_recipe.rank == 0 && std::ranges::any_of(m_adapters, hasOthers)) {
            m_adapters.clear();
            return;
        }
        requirePlainLoras(m_adapters, m_remarks);
        for (auto [weights, one] : std::views::zip(m_inputs, m_adapters)) {
            std::set<std::string> factors;
            for (const AdapterLayer& layer : one.adapter.layers)
                factors.insert_range(layer.names());

            std::erase_if(weights.taken.tensors, [&](const Leaf& leaf) { return factors.contains(leaf.name); });
        }
    }

    void takeIntegers(Item& item)
    {
        for (const Weights& weights : m_inputs) {
            if (const Tensor& tensor = *weights.byName.at(item.name); !isAveraged(tensor.dtype))
                item.derive(m_tree.addTensor(tensor), Fate::Restored);
        }
    }

    void average(Item& item)
    {
        if (isAdapterFactor(item.entry.name))
            m_factors.push_back(item.name);
        Mean mean{.name = item.name, .dtype = item.tensor()->dtype};
        std::vector<Tensor::View> views;
        for (const Weights& weights : m_inputs) {
            const Tensor& tensor = *weights.byName.at(item.name);
            mean.dtype = commonType(mean.dtype, tensor.dtype);
            views.push_back(tensor.view());
            if (weights.ingredient->ratio != 0) // it has no part, even where it is infinite
                mean.shares.push_back({tensor, weights.ingredient->ratio, weights.ingredient->file});
        }
        if (std::ranges::any_of(mean.shares,
                                [&](const Mean::Share& share) { return share.tensor.dtype != mean.dtype; }))
            m_mixed.push_back(item.name);
        // Rounding to the inputs' dtype first would waste the wider one.
        if (const auto precision = m_recipe.precisionFor(item.component);
            precision && isFloat(mean.dtype) && widthOf(*precision) > widthOf(mean.dtype))
            mean.dtype = isInBlocks(*precision) ? DType::Float32 : *precision;

        // What is tied in every input stays tied.
        const Node*& node = m_means[std::move(views)];
        if (!node)
            node = m_tree.addTensor(computed(std::move(mean)));
        item.derive(node, Fate::Averaged);
        checkMeaning(item);
    }

    /// A mean can be right as numbers, and yet no model.
    void checkMeaning(const Item& item)
    {
        const Mean& mean = *operationOf<Mean>(*item.tensor());
        const auto sortsOf = [this](const Tensor& tensor) { return m_facts.ask(ValueSorts{tensor}); };
        const auto hasFraction = [&](const Tensor* tensor) { return sortsOf(*tensor).hasFraction; };
        if (isVariance(item.name) && mean.mayThrow() && sortsOf(*item.tensor()).hasNegative)
            m_negativeVariances.push_back(item.name);
        if (lowerCase(item.name).contains("mask") && std::ranges::count_if(mean.inputs(), hasFraction) == 0 &&
            hasFraction(item.tensor()))
            m_blurredMasks.push_back(item.name);
    }

    void addRemarks(Remarks& remarks) const
    {
        remarks.add(m_remarks);
        for (const Checkpoint* other : m_given.further) {
            Remarks own;
            requireLastRank({.checkpoint = *other, .companions = m_given.companions}, own);
            remarks.add(own, aboutOtherInput(other->name));
        }
        for (const Weights& weights : std::span(m_inputs).first(m_inputs.size() - 1))
            remarks.add(weights.taken.remarks, aboutOtherInput(weights.ingredient->file));
        if (std::ranges::any_of(m_inputs, [&](const Weights& one) { return one.isEma() != m_inputs[0].isEma(); })) {
            remarks.refuse(
                Text::tr("Only some inputs have a trained EMA, so EMA weights would be mixed with plain ones."),
                Text::tr("Take the plain weights of all ({--ema none}), or leave those inputs out."));
        }
        if (!m_factors.empty() && m_inputs.size() > 1) {
            remarks.refuse(
                Text::tr("It is a LoRA adapter, and the mean of its factors is not the mean of what they do: %1.")
                    .with(formatNames(m_factors, 2)),
                Text::tr("Merge each adapter into its base model, and average those."));
        }
        if (!m_negativeVariances.empty()) {
            remarks.refuse(
                Text::tr("These variances would be negative, so the model would compute NaN: %1.")
                    .with(formatNames(m_negativeVariances)),
                Text::tr("Choose other {--ratios}, or leave them out with {--exclude} and measure them again."));
        }
        if (!m_blurredMasks.empty()) {
            remarks.refuse(
                Text::tr("The inputs have different masks, whose mean is neither 0 nor 1: %1.")
                    .with(formatNames(m_blurredMasks)),
                Text::tr("Average checkpoints from after the last pruning, or make the pruning permanent first."));
        }
        if (!m_mixed.empty()) {
            remarks.notes.push_back(Text::tr("Where the inputs' dtypes differ, one that holds them all is written: %1.")
                                        .with(formatNames(m_mixed)));
        }
    }

    const Inputs& m_given;
    std::vector<Ingredient> m_ingredients;
    const Recipe& m_recipe;
    Facts& m_facts;
    std::vector<Weights> m_inputs;
    /// Set if they are all LoRAs.
    std::vector<AdapterShare> m_adapters;
    Remarks m_remarks;
    /// The draft shares the tensors of these nodes, and needs no more of them.
    Tree m_tree;
    std::map<std::vector<Tensor::View>, const Node*> m_means;
    std::vector<std::string> m_mixed;
    std::vector<std::string> m_factors;
    std::vector<std::string> m_negativeVariances;
    std::vector<std::string> m_blurredMasks;
};

} // namespace

Text aboutOtherInput(const std::string& file)
{
    return Text::tr("Another input, %1: %2").with(file);
}

Plan planAverage(const Inputs& inputs, std::vector<Ingredient> ingredients, const Recipe& recipe,
                 const Destination& destination, Facts& facts)
{
    return AveragePlanner(inputs, std::move(ingredients), recipe, facts).plan(destination);
}

} // namespace tare
