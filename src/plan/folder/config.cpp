#include "plan/folder/config.h"

#include "base/globs.h"
#include "base/strings.h"
#include "choice/quantized.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace tare {
namespace {

constexpr const char* tieKey = "tie_word_embeddings";

/// Null unless exactly one tensor has such a name.
const Item* onlyItem(const Shard& items, bool (*isNamed)(std::string_view))
{
    const auto isIt = [&](const Item* item) { return item->tensor() && isNamed(item->name); };
    return std::ranges::count_if(items, isIt) == 1 ? *std::ranges::find_if(items, isIt) : nullptr;
}

/// A model of text and pictures has a config for each.
const OrderedJson& textConfigOf(const OrderedJson& config)
{
    const OrderedJson* inner = &memberOf(config, "text_config");
    return *(inner->is_object() ? inner : &config);
}

std::optional<std::uint64_t> sizeIn(const OrderedJson& config, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (const OrderedJson& value = memberOf(textConfigOf(config), key); value.is_number_unsigned())
            return value.get<std::uint64_t>();
    }
    return std::nullopt;
}

std::optional<std::uint64_t> widthIn(const OrderedJson& config)
{
    return sizeIn(config, {"word_embed_proj_dim", "embedding_size", "hidden_size", "n_embd", "d_model"});
}

/// Sets the key wherever the config or one of its sub-configs has it.
void updateEverywhere(OrderedJson& config, const char* key, const OrderedJson& value)
{
    if (config.contains(key))
        config[key] = value;
    for (const auto& [name, inner] : config.items()) {
        if (inner.is_object() && name != "quantization_config" &&
            (name.ends_with("_config") || inner.contains("model_type")))
            updateEverywhere(inner, key, value);
    }
}

class ConfigFollower {
public:
    ConfigFollower(OrderedJson& config, const Network& network, Chosen& chosen)
        : m_config(config), m_items(network.items), m_chosen(chosen), m_layers(chosen.items)
    {
    }

    /// from_pretrained casts every weight to it.
    void followDType()
    {
        std::map<DType, std::uint64_t> elements;
        std::optional<DType> needed;
        bool isCast = false;
        bool hasCodes = false;
        for (const Item* item : m_items) {
            hasCodes = hasCodes || m_layers.contains(*item) || isFloat8(item->dtype);
            if (!item->tensor() || !isFloat(item->dtype) || isFloat8(item->dtype) || m_layers.contains(*item))
                continue;
            elements[item->dtype] += item->tensor()->elements();
            isCast = isCast || item->fate == Fate::Cast;
            if (item->fate == Fate::KeptOverflow && (!needed || widthOf(item->dtype) > widthOf(*needed)))
                needed = item->dtype;
        }
        if (elements.empty() || (hasCodes && !isCast && !textIn(m_config, "dtype").starts_with("float8") &&
                                 !textIn(m_config, "torch_dtype").starts_with("float8")))
            return;
        const DType dtype = needed.value_or(
            std::ranges::max_element(elements, {}, [](const auto& pair) { return pair.second; })->first);
        if (needed && m_config.contains("model_type")) {
            m_config.emplace("dtype", nullptr);
            m_chosen.remarks.notes.push_back(
                Text::tr("The config says %1, so that the loader does not cast the tensors that would not fit.")
                    .with(nameOf(dtype)));
        }
        for (const char* key : {"dtype", "torch_dtype"})
            updateEverywhere(m_config, key, nameOf(dtype));
    }

    void followQuantization()
    {
        const auto isUnscaled = [](const Item* item) { return item->origin == Fate::Unscaled; };
        const auto isCodes = [this](const Item* item) { return m_layers.isCodes(*item); };
        if (std::ranges::any_of(
                m_items, [](const Item* item) { return item->origin == Fate::Scaled || item->fate == Fate::Scaled; })) {
            m_chosen.remarks.refuse(Text::tr("from_pretrained does not read the scales of {--scaled}."),
                                    Text::tr("Write one file, or leave out {--scaled}."));
        }
        if (std::ranges::none_of(m_items, isUnscaled))
            return;
        if (std::ranges::any_of(m_items, isCodes)) {
            m_chosen.remarks.refuse(
                Text::tr("Only some layers would lose their scales, and the config cannot say which."),
                Text::tr("Widen all layers, or none."));
            return;
        }
        m_config.erase("quantization_config");
        if (memberOf(m_config, "text_config").is_object())
            m_config["text_config"].erase("quantization_config");
    }

    void followTie(Facts& facts)
    {
        // In T5 and its kin, the key also scales the output.
        const Item* embedding = onlyItem(m_items, isEmbeddingName);
        if (!embedding || !m_config.contains("model_type") || memberOf(m_config, "is_encoder_decoder") == true)
            return;
        const OrderedJson stated =
            m_config.contains(tieKey) ? m_config[tieKey] : memberOf(textConfigOf(m_config), tieKey);
        if (const Item* head = onlyItem(m_items, isHeadName)) {
            const Tensor& a = *embedding->tensor();
            const Tensor& b = *head->tensor();
            if (stated != false && a.shape == b.shape && a.view() != b.view() && facts.ask(ValuesDiffer{a, b}))
                setTie(false);
            return;
        }
        const auto dropped = std::ranges::find_if(m_chosen.items, isHeadName, &Item::name);
        if (dropped != m_chosen.items.end() && dropped->fate == Fate::Tied && stated != true) {
            setTie(true);
        } else if (dropped == m_chosen.items.end() && stated == false && lacksHead()) {
            m_chosen.remarks.refuse(
                Text::tr("The config says that the output layer is not tied, and the weights have none, so it would be "
                         "random."),
                Text::tr("If it was tied in training, set tie_word_embeddings to true in config.json."));
        }
    }

    /// An adapter may bring a longer embedding, or a classifier.
    void followSizes()
    {
        if (m_chosen.newVocabulary > 0)
            updateEverywhere(m_config, "vocab_size", m_chosen.newVocabulary);
        if (m_chosen.newLabels > 0 && memberOf(m_config, "id2label").size() != m_chosen.newLabels) {
            m_config.erase("id2label");
            m_config.erase("label2id");
            m_config["num_labels"] = m_chosen.newLabels;
        }
    }

private:
    /// All its names are those of the network below the output layer.
    [[nodiscard]] bool lacksHead() const
    {
        return memberOf(m_config, "architectures").dump().contains("ForCausalLM") &&
               std::ranges::all_of(m_items, [](const Item* item) {
                   return item->name.starts_with("model.") && !item->name.contains("head") &&
                          !item->name.contains("output");
               });
    }

    void setTie(bool isTied)
    {
        m_config[tieKey] = isTied;
        updateEverywhere(m_config, tieKey, isTied);
    }

    OrderedJson& m_config;
    const Shard& m_items;
    Chosen& m_chosen;
    QuantizedLayers m_layers;
};

std::uint64_t layersIn(const Shard& items)
{
    std::uint64_t count = 0;
    for (const Item* item : items) {
        const std::vector<std::string_view> steps = split(item->name, '.');
        for (const auto& [step, next] : std::views::zip(steps, steps | std::views::drop(1))) {
            std::uint32_t number = 0;
            if (isOneOf(step, {"layers", "layer", "h"}) &&
                std::from_chars(std::to_address(next.begin()), std::to_address(next.end()), number).ec == std::errc())
                count = std::max(count, std::uint64_t{number} + 1);
        }
    }
    return count;
}

} // namespace

bool isEmbeddingName(std::string_view name)
{
    return !name.contains("vision") && !name.contains("visual") &&
           std::ranges::any_of(
               std::array{"embed_tokens.weight", "wte.weight", "word_embeddings.weight", "embed_in.weight"},
               [&](const char* end) { return name.ends_with(end); });
}

bool isHeadName(std::string_view name)
{
    return name.ends_with("lm_head.weight") || name == "embed_out.weight";
}

OrderedJson configFrom(const Companions& companions, const std::string& name)
{
    OrderedJson config = parsedFromPython(companions.textOf(name));
    if (!config.is_object()) {
        throw Error(Error::Code::Conflict, Text::tr("Its %1 is not valid JSON.").with(name),
                    Text::tr("Correct it, or take the files from another folder with {--files-from}."));
    }
    return config;
}

OrderedJson configFollowing(OrderedJson config, const Network& network, Chosen& chosen, Facts& facts)
{
    ConfigFollower follower(config, network, chosen);
    follower.followQuantization();
    follower.followDType();
    follower.followSizes();
    follower.followTie(facts);
    config.erase("transformers_weights");
    return config;
}

void refuseUnfitConfig(const OrderedJson& config, const Network& network, Remarks& remarks)
{
    const Text remedy = Text::tr("Give {--files-from} the folder of the model that these weights are for.");
    const Item* embedding = onlyItem(network.items, isEmbeddingName);
    const Shape due{sizeIn(config, {"vocab_size"}).value_or(0), widthIn(config).value_or(0)};
    if (embedding && isFloat(embedding->dtype) && elementsOf(due) > 0 && embedding->tensor()->shape != due) {
        remarks.refuse(Text::tr("By the config, \"%1\" should be %2, but it is %3.")
                           .with(embedding->name, formatShape(due), formatShape(embedding->tensor()->shape)),
                       remedy);
    }
    // A further layer may be one that predicts further tokens, which the config does not count.
    const std::uint64_t layers = layersIn(network.items);
    const std::uint64_t stated = sizeIn(config, {"num_hidden_layers", "n_layer"}).value_or(layers);
    const bool hasTowers = config.contains("text_config") || config.contains("vision_config") ||
                           memberOf(config, "is_encoder_decoder") == true;
    if (layers > 0 &&
        (layers < stated || (!hasTowers && layers > stated + sizeIn(config, {"num_nextn_predict_layers"}).value_or(0))))
        remarks.refuse(Text::tr("The config has %1 layers, and the weights have %2.").with(stated, layers), remedy);
}

void requireLastRank(const Inputs& inputs, Remarks& remarks)
{
    const Checkpoint& checkpoint = inputs.checkpoint;
    if (checkpoint.nextRankFile.empty())
        return;
    const OrderedJson config = parsedFromPython(inputs.ownFiles().textOf("config.json"));
    const std::uint64_t words = sizeIn(config, {"vocab_size"}).value_or(0);
    const std::uint64_t width = widthIn(config).value_or(0);
    bool isProven = false;
    for (const TensorEntry& entry : checkpoint.tensors) {
        const Shape due = isEmbeddingName(entry.path)
                              ? Shape{words, width}
                              : Shape{words == 0 && matchesGlob("*norm.weight", entry.path) ? width : 0};
        const Shape& shape = entry.tensor().shape;
        if (elementsOf(due) == 0 || shape.size() != due.size())
            continue;
        if (shape != due && std::ranges::equal(shape, due, std::less_equal())) {
            remarks.refuse(
                Text::tr("By the config, \"%1\" should be %2, but it is %3.")
                    .with(entry.path, formatShape(due), formatShape(shape)),
                Text::tr("The last rank seems to be missing: copy %1 into this folder.").with(checkpoint.nextRankFile),
                Error::Code::Damaged);
            return;
        }
        isProven = isProven || shape == due;
    }
    if (!isProven) {
        remarks.refuse(
            Text::tr("Its files do not say how many ranks there were. If %1 is lost, the tensors are too short.")
                .with(checkpoint.nextRankFile),
            Text::tr("Give the folder that has the model's config.json with {--files-from}."), Error::Code::Ambiguous);
    }
}

} // namespace tare
