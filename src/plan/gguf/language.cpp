#include "plan/gguf/language.h"

#include "base/strings.h"
#include "formats/gguf/gguf.h"
#include "formats/gguf/values.h"
#include "operations/baking.h"
#include "operations/matrices.h"
#include "plan/adapters/layernames.h"
#include "plan/folder/config.h"
#include "plan/gguf/settings.h"
#include "plan/gguf/tokenizer.h"

#include <format>

namespace tare {
namespace {

class LanguageNamer {
public:
    LanguageNamer(Chosen& chosen, const LanguageSettings& settings, GgufModel& model)
        : m_chosen(chosen), m_settings(settings), m_family(settings.family()), m_model(model)
    {
        for (Item& item : chosen.items) {
            if (!item.isWrittenTensor())
                continue;
            const std::string name = withoutNesting(item.name);
            if (name.ends_with("rotary_emb.inv_freq"))
                item.fate = Fate::NotWeights;
            else if (name.starts_with("vision_tower.") || name.starts_with("multi_modal_projector."))
                item.fate = Fate::OtherPart;
            else if (!m_left.emplace(name, &item).second)
                m_others.push_back(item.name);
        }
    }

    /// Returns the number of words.
    std::uint64_t name(Facts& facts)
    {
        const std::uint64_t width = m_settings.sizeOf(LanguageFamily::Size::Width);
        const auto embedding = m_left.find("embed_tokens.weight");
        const std::uint64_t words = embedding == m_left.end() ? 0 : rowsOf(*embedding->second->tensor());
        nameOutput(take("embed_tokens.weight", "token_embd.weight", {words, width}), facts);
        take("norm.weight", "output_norm.weight", {width});
        for (std::uint32_t block = 0; block < m_settings.layers() && m_missing.empty(); ++block) {
            for (const LanguageFamily::Layer& layer : m_family.layers)
                nameLayer(block, layer);
        }
        requireWholeModel();
        return words;
    }

private:
    /// Null if there is no such tensor.
    Item* take(const std::string& name, const std::string& ggufName, const Shape& due)
    {
        const auto found = m_left.extract(name);
        if (!found) {
            m_missing.push_back(name);
            return nullptr;
        }
        Item& item = *found.mapped();
        if (item.tensor()->shape != due || !isFloat(item.dtype)) {
            throw Error(Error::Code::Conflict,
                        Text::tr("By the config, \"%1\" should be %2, but it is %3.")
                            .with(item.name, formatShape(due),
                                  std::format("{} {}", formatShape(item.tensor()->shape), shortNameOf(item.dtype))),
                        Text::tr("Give {--files-from} the folder of the model that these weights are for."));
        }
        item.name = ggufName;
        rearrange(ggufName, due);
        return &item;
    }

    void rearrange(const std::string& name, const Shape& shape)
    {
        if (m_family.interleavesHeads && (name.contains(".attn_q.") || name.contains(".attn_k."))) {
            m_model.rearranged[name] = {shape,
                                        [rows = m_settings.sizeOf(LanguageFamily::Size::Head)](const Tensor& tensor) {
                                            return computed(RowInterleaving{tensor, rows});
                                        }};
        } else if (m_family.isGemma && name.ends_with("norm.weight")) {
            m_model.rearranged[name] = {
                shape, [shape, factor = name.contains("q_norm") ? m_settings.queryFactor() : 1](const Tensor& norm) {
                    const Tensor ones = computed(Constant{std::vector<float>(shape[0], 1), {shape[0], 1}});
                    return reshaped(computed(Joining{{{computed(Baking{norm, 1, {{ones}}}), factor}}}), shape);
                }};
        }
    }

    void nameLayer(std::uint32_t block, const LanguageFamily::Layer& layer)
    {
        const std::string name = std::format("layers.{}.{}.", block, layer.name);
        const std::string ggufName = std::format("blk.{}.{}.", block, layer.ggufName);
        Shape shape{m_settings.sizeOf(layer.rows)};
        if (layer.mayHaveBias && m_left.contains(name + "bias"))
            take(name + "bias", ggufName + "bias", shape);
        if (layer.columns != LanguageFamily::Size::None)
            shape.push_back(m_settings.sizeOf(layer.columns));
        take(name + "weight", ggufName + "weight", shape);
    }

    /// Without an output layer, llama.cpp uses the embedding.
    void nameOutput(const Item* embedding, Facts& facts)
    {
        const bool isTied = memberOf(m_settings.json(), "tie_word_embeddings") == true;
        if (!embedding || (isTied && !m_left.contains("lm_head.weight")))
            return;
        const Tensor& words = *embedding->tensor();
        Item* head = take("lm_head.weight", "output.weight", words.shape);
        const bool isParted = head && (head->typeBeforeBaking || embedding->typeBeforeBaking);
        if (head && (head->tensor()->view() == words.view() ||
                     (isTied && !isParted && !facts.ask(ValuesDiffer{words, *head->tensor()}))))
            head->fate = Fate::Tied;
    }

    void requireWholeModel()
    {
        if (!m_missing.empty()) {
            throw Error(Error::Code::Conflict,
                        Text::tr("By the config, it should have these tensors, and lacks them: %1.")
                            .with(formatNames(m_missing)),
                        Text::tr("Give the whole model. For an adapter, give its base, and the adapter to {--lora}."));
        }
        for (const auto& [name, item] : m_left) {
            m_others.push_back(item->name);
            item->fate = Fate::NotWeights;
        }
        if (!m_others.empty()) {
            m_chosen.remarks.refuse(Text::tr("llama.cpp has no place for these tensors in a model of this family: %1.")
                                        .with(formatNames(m_others)),
                                    Text::tr("If the model does not need them, leave them out with {--exclude}."));
        }
    }

    Chosen& m_chosen;
    const LanguageSettings& m_settings;
    const LanguageFamily& m_family;
    GgufModel& m_model;
    /// Those that have no name of llama.cpp's yet.
    std::map<std::string, Item*> m_left;
    std::vector<std::string> m_missing;
    std::vector<std::string> m_others;
};

} // namespace

GgufModel asLanguageModel(Chosen& chosen, const Companions& files, const Recipe& recipe, Facts& facts)
{
    const LanguageSettings settings(configFrom(files, "config.json"));
    GgufModel model;
    model.set(std::string(ggufArchitectureKey), typed(settings.family().architecture));
    const std::uint64_t words = LanguageNamer(chosen, settings, model).name(facts);
    for (auto& [name, values] : settings.describe(model, chosen.remarks)) {
        const Shape shape{values.size()};
        const Node* node = chosen.tree->addTensor(computed(Constant{std::move(values), shape}));
        chosen.items.push_back(
            {{name, name, name, node}, name, Fate::Copied, DType::Float32, Component::None, Fate::Added});
    }
    describeTokenizer(model, files, settings.json(), words, recipe.setMeta);
    return model;
}

} // namespace tare
