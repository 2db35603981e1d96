#include "plan/adapters/bake.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "choice/applyscales.h"
#include "choice/quantized.h"
#include "models/identity.h"
#include "operations/matrices.h"
#include "plan/adapters/changes.h"
#include "plan/adapters/outputlayer.h"
#include "plan/folder/config.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace tare {
namespace {

Error quantizedBase(const Item& item)
{
    return {Error::Code::Unsupported, Text::tr("\"%1\" is quantized, so a LoRA cannot be added to it.").with(item.name),
            isFloat8(item.dtype)
                ? Text::tr("Give a wider precision such as {--precision bf16}, or use the base in full precision.")
                : Text::tr("Use the base in full precision, and quantize the result.")};
}

Text describeBaseOf(const Adapter& adapter, const Checkpoint& checkpoint)
{
    std::string base =
        adapter.configs.contains("") ? textIn(adapter.configs.at("").json(), "base_model_name_or_path") : "";
    if (base.empty())
        base = identityOf(checkpoint, findModels(checkpoint, *checkpoint.root)).family;
    return base.empty() ? Text::tr("It does not show which base it is for.")
                        : Text::tr("It seems to be for %1.").with(base);
}

class Baker {
public:
    Baker(Chosen& chosen, const Inputs& inputs, const Recipe& recipe, Facts& facts)
        : m_chosen(chosen), m_items(chosen.items), m_recipe(recipe), m_facts(facts), m_index(chosen.items),
          m_config(parsedFromPython(inputs.ownFiles().textOf("config.json"))),
          m_checkpoints(std::span(inputs.further).last(recipe.loras.size()))
    {
        for (std::size_t at = inputs.further.size() - m_checkpoints.size(); at < inputs.further.size(); ++at)
            read(*inputs.further[at], inputs.filesBeside(at));
        m_unplaced.resize(m_adapters.size());
        const QuantizedLayers layers(m_items);
        const std::set<std::string> scaled(std::from_range, scaledNames(m_items));
        for (const Item& item : m_items)
            m_isQuantized.push_back(layers.isCodes(item) || scaled.contains(item.name) ||
                                    item.fate == Fate::KeptScaled);
    }

    void bake()
    {
        const std::optional<std::size_t> embedding = embeddingAmong(m_items);
        const std::uint64_t words = embedding ? rowsOf(*m_items[*embedding].tensor()) : 0;
        // What PEFT loads into a tied matrix is there for both its uses. All that comes later is for one.
        forEachAdapter([this](std::size_t at) { replace(at, false); });
        forEachAdapter([this](std::size_t at) { replaceTokens(at); });
        untieIfNeeded(embedding);
        forEachAdapter([this](std::size_t at) { replace(at, true); });
        forEachAdapter([this](std::size_t at) { addChanges(at); });
        forEachAdapter([this](std::size_t at) { requireAllPlaced(at); });
        for (auto& [item, baking] : m_bakings)
            give(item, computed(std::move(baking)));
        if (embedding)
            followVocabulary(m_items[*embedding], words);
    }

private:
    void read(const Checkpoint& checkpoint, const Companions& files)
    {
        concerning(checkpoint.name, [&] {
            const TakenWeights weights = takenWeights(checkpoint, {});
            m_chosen.remarks.add(weights.remarks, Text::tr("%1: %2").with(checkpoint.name));
            m_adapters.push_back(adapterOf(checkpoint.name, weights.tensors, checkpoint.metadata, files));
            requireKnownEffect(m_adapters.back(), m_chosen.remarks);
            if (m_adapters.back().layers.empty() && m_adapters.back().replacements.empty())
                throw Error(Error::Code::Unsupported, Text::tr("It is no LoRA, LoHa or LoKr."),
                            Text::tr("Give the base model as the input, and the adapter to {--lora}."));
        });
    }

    void forEachAdapter(const std::function<void(std::size_t)>& step) const
    {
        for (std::size_t at = 0; at < m_adapters.size(); ++at)
            step(at);
    }

    [[nodiscard]] const Tensor& plainTensorOf(std::size_t item) const
    {
        const Tensor& tensor = *m_items[item].tensor();
        if ((item < m_isQuantized.size() && m_isQuantized[item]) || !isFloat(tensor.dtype))
            throw quantizedBase(m_items[item]);
        if (!tensor.storage || tensor.elements() == 0)
            throw cannotUnpack(m_items[item]);
        return tensor;
    }

    void give(std::size_t at, Tensor tensor)
    {
        Item& item = m_items[at];
        item.entry.node = m_chosen.tree->addTensor(std::move(tensor));
        item.typeBeforeBaking = item.dtype;
    }

    /// To the item, and all that are tied to it.
    void giveToAll(std::size_t item, const Tensor& tensor)
    {
        const Tensor::View old = m_items[item].tensor()->view();
        for (std::size_t at = 0; at < m_items.size(); ++at) {
            if (m_items[at].tensor() && m_items[at].tensor()->storage.get() == std::get<0>(old) &&
                m_items[at].tensor()->view() == old)
                give(at, tensor);
        }
    }

    void replace(std::size_t adapter, bool ownCopies)
    {
        for (const AdapterReplacement& replacement : m_adapters[adapter].replacements) {
            if (replacement.isOwnCopy == ownCopies && !replace(replacement))
                m_unplaced[adapter].push_back(replacement.value.name);
        }
    }

    bool replace(const AdapterReplacement& replacement)
    {
        const Tensor& value = replacement.value.tensor;
        const std::optional<std::size_t> item = findReplaced(replacement.target);
        if (!item)
            return replacement.isOwnCopy ? addNew(replacement) : isTiedOutput(replacement.target, value);
        const Tensor& old = *m_items[*item].tensor();
        const bool mayGrow = isEmbeddingName(m_items[*item].entry.name) || isInOutputLayer(replacement.target) ||
                             isClassifier(replacement.target);
        if (isFloat(value.dtype))
            std::ignore = plainTensorOf(*item);
        if ((isFloat(old.dtype) ? !isFloat(value.dtype) : value.dtype != old.dtype) || !value.storage ||
            value.elements() == 0 ||
            (value.shape != old.shape &&
             (!mayGrow || value.shape.size() != old.shape.size() || columnsOf(value) != columnsOf(old))))
            return false;
        if (const auto [first, isNew] = m_replacers.try_emplace(*item, &replacement); !isNew)
            refuseIfDifferent(first->second->value, replacement.value);
        if (isClassifier(replacement.target) && rowsOf(value) != rowsOf(old))
            m_chosen.newLabels = rowsOf(value);
        if (replacement.isOwnCopy)
            give(*item, value);
        else
            giveToAll(*item, value);
        return true;
    }

    [[nodiscard]] std::optional<std::size_t> findReplaced(const std::string& name) const
    {
        constexpr std::string_view weight = ".weight";
        return m_index.findTensor(name).or_else([&]() -> std::optional<std::size_t> {
            const auto place =
                name.ends_with(weight) ? m_index.findLayer(name.substr(0, name.size() - weight.size())) : std::nullopt;
            const bool isWhole = place && place->form == PackedLayer::Form::Rows &&
                                 place->rows == rowsOf(*m_items[place->item].tensor());
            return isWhole ? std::optional(place->item) : std::nullopt;
        });
    }

    /// PEFT saves the output layer with the embedding, even if the base has the one only as the other.
    bool isTiedOutput(const std::string& name, const Tensor& value)
    {
        const std::optional<std::size_t> embedding = embeddingAmong(m_items);
        if (!embedding || !isHeadName(name) || !isFloat(value.dtype) || !value.storage || value.shape.size() != 2 ||
            columnsOf(value) != columnsOf(plainTensorOf(*embedding)))
            return false;
        giveToAll(*embedding, value);
        return true;
    }

    static bool isClassifier(std::string_view name)
    {
        return isOneOf(name, {"score.weight", "score.bias", "classifier.weight", "classifier.bias",
                              "classifier.out_proj.weight", "classifier.out_proj.bias"});
    }

    /// The head of another task, which the base never had.
    bool addNew(const AdapterReplacement& replacement)
    {
        const std::string& name = replacement.target;
        const Tensor& value = replacement.value.tensor;
        if (!value.storage || isInOutputLayer(name) || isEmbeddingName(name) ||
            replacement.value.name.ends_with("set_weight") ||
            std::ranges::any_of(split(name, '.') | std::views::drop(2),
                                [](std::string_view step) { return finiteNumber(step).has_value(); }))
            return false;
        const auto usual = std::ranges::max_element(m_items, {}, [](const Item& item) {
            return item.tensor() && isFloat(item.dtype) && !isFloat8(item.dtype) ? item.tensor()->elements() : 0;
        });
        const DType dtype = isFloat(value.dtype) && isFloat(usual->dtype) ? usual->dtype : value.dtype;
        m_items.push_back({{name, name, name, m_chosen.tree->addTensor(value)},
                           name,
                           Fate::Copied,
                           dtype,
                           Component::None,
                           Fate::Added});
        m_index.add(m_items.size() - 1);
        m_replacers[m_items.size() - 1] = &replacement;
        if (isClassifier(name))
            m_chosen.newLabels = rowsOf(value);
        return true;
    }

    void refuseIfDifferent(const NamedTensor& first, const NamedTensor& second)
    {
        if (first.tensor.shape != second.tensor.shape || m_facts.ask(ValuesDiffer{first.tensor, second.tensor})) {
            m_chosen.remarks.refuse(
                Text::tr("Two of the LoRAs each have their own \"%1\", and only the last would count.")
                    .with(second.name),
                Text::tr("Bake only one of them."));
        }
    }

    void replaceTokens(std::size_t at)
    {
        const Adapter& adapter = m_adapters[at];
        for (const AdapterLayer& layer : adapter.layers) {
            const Tensor* tokens = layer.find(AdapterPart::Tokens);
            const auto place = tokens ? m_index.findLayer(layer.path) : std::nullopt;
            if (!tokens || (!place && isInOutputLayer(layer.path))) // it follows the embedding
                continue;
            RowReplacement rows{place ? plainTensorOf(place->item) : Tensor(), *tokens};
            const std::vector<std::uint64_t> indices = adapter.configOf(layer).tokensOf(layer.path);
            for (std::size_t source = 0; source < indices.size(); ++source)
                rows.sources[indices[source]] = source;
            if (place && layer.parts.size() == 1 && tokens->shape == Shape{indices.size(), columnsOf(rows.matrix)} &&
                std::ranges::max(indices) < rowsOf(rows.matrix))
                giveToAll(place->item, computed(std::move(rows)));
            else
                m_unplaced[at].append_range(layer.names());
        }
    }

    void untieIfNeeded(std::optional<std::size_t> embedding)
    {
        bool changesOutput = false;
        bool changesEmbedding = false;
        for (const Adapter& adapter : m_adapters) {
            for (const AdapterLayer& layer : adapter.layers) {
                const bool counts = !layer.find(AdapterPart::Tokens);
                changesOutput = changesOutput || (counts && isInOutputLayer(layer.path));
                changesEmbedding = changesEmbedding || (counts && isEmbeddingPath(layer.path + ".weight", embedding));
            }
            for (const auto& [target, value, isOwnCopy] : adapter.replacements) {
                changesOutput = changesOutput || (isOwnCopy && isInOutputLayer(target));
                changesEmbedding = changesEmbedding || (isOwnCopy && isEmbeddingPath(target, embedding));
            }
        }
        if ((changesOutput || changesEmbedding) && untieOutputLayer(m_chosen, m_config, m_adapters, changesOutput))
            m_index.add(m_items.size() - 1);
    }

    [[nodiscard]] bool isEmbeddingPath(const std::string& name, std::optional<std::size_t> embedding) const
    {
        return embedding && m_index.findTensor(name) == embedding;
    }

    void addChanges(std::size_t at)
    {
        ChangeFinder finder(m_adapters[at], m_recipe.strengthOfLora(at), m_items, m_index,
                            textIn(m_config, "model_type"));
        for (const AdapterLayer& layer : m_adapters[at].layers) {
            if (layer.find(AdapterPart::Tokens))
                continue;
            if (const auto place = m_index.findLayer(layer.path))
                std::ignore = plainTensorOf(place->item); // codes have another shape, which would hide the cause
            const std::vector<ItemChange> changes = finder.changesOf(layer);
            if (changes.empty())
                m_unplaced[at].append_range(layer.names());
            for (const ItemChange& change : changes)
                add(change);
        }
    }

    void add(const ItemChange& found)
    {
        const Tensor& weight = plainTensorOf(found.item);
        Baking::Change change = found.change;
        Baking& baking = m_bakings.try_emplace(found.item, weight, change.delta.shape[1]).first->second;
        if (change.lengths && found.rescalesColumns) {
            Baking added = baking;
            added.changes.push_back({change.delta, change.firstRow, change.scale});
            const Tensor rows = someRows(computed(std::move(added)), change.firstRow, change.delta.shape[0]);
            change.lengths->ofColumns = computed(ColumnLengths{rows, change.lengths->trained.elements()});
        }
        baking.changes.push_back(std::move(change));
    }

    void requireAllPlaced(std::size_t at)
    {
        constexpr std::size_t mostListed = 12;
        std::vector<std::string>& names = m_unplaced[at];
        names.append_range(m_adapters[at].unknown);
        if (names.empty())
            return;
        // Such a layer has no tensor that is called its weight.
        for (std::size_t item = 0; item < m_isQuantized.size(); ++item) {
            if (m_isQuantized[item] && !m_items[item].entry.name.ends_with(".weight"))
                throw quantizedBase(m_items[item]);
        }
        throw Error(Error::Code::Conflict,
                    Text::tr("%n tensor(s) of %1 have no place in this model, or another shape: %2. %3", nullptr,
                             std::ssize(names))
                        .with(m_adapters[at].file, formatNames(names, mostListed),
                              describeBaseOf(m_adapters[at], *m_checkpoints[at])),
                    Text::tr("Give the base that it was trained on. To do without those tensors, first convert the "
                             "LoRA with {--exclude}."));
    }

    void followVocabulary(const Item& embedding, std::uint64_t wordsBefore)
    {
        const std::uint64_t words = rowsOf(*embedding.tensor());
        m_chosen.newVocabulary = words == wordsBefore ? 0 : words;
        for (const Item& item : m_items) {
            if (item.tensor() && isHeadName(item.entry.name) && rowsOf(*item.tensor()) != words &&
                (words != wordsBefore || item.typeBeforeBaking)) {
                m_chosen.remarks.refuse(Text::tr("With the LoRA, the embedding has %1 words and the output layer %2.")
                                            .with(words, rowsOf(*item.tensor())),
                                        Text::tr("Save the adapter again, with save_embedding_layers=True."));
            }
        }
    }

    Chosen& m_chosen;
    std::vector<Item>& m_items;
    const Recipe& m_recipe;
    Facts& m_facts;
    BaseIndex m_index;
    OrderedJson m_config;
    std::span<const Checkpoint* const> m_checkpoints;
    std::vector<Adapter> m_adapters;
    /// For each adapter.
    std::vector<std::vector<std::string>> m_unplaced;
    /// For each item that the base came with.
    std::vector<bool> m_isQuantized;
    std::map<std::size_t, const AdapterReplacement*> m_replacers;
    std::map<std::size_t, Baking> m_bakings;
};

} // namespace

void bakeAdapters(Chosen& chosen, const Inputs& inputs, const Recipe& recipe, Facts& facts)
{
    if (!recipe.loras.empty())
        Baker(chosen, inputs, recipe, facts).bake();
}

} // namespace tare
