#include "plan/adapters/outputlayer.h"

#include "base/strings.h"
#include "plan/folder/config.h"

#include <algorithm>

namespace tare {
namespace {

/// Whether the model, as the adapters were trained on it, gives a score for each word.
bool predictsWords(const OrderedJson& config, const std::vector<Adapter>& adapters)
{
    for (const Adapter& adapter : adapters) {
        if (const std::string task =
                adapter.configs.contains("") ? textIn(adapter.configs.at("").json(), "task_type") : "";
            !task.empty())
            return task.ends_with("_LM");
    }
    const std::string classes = memberOf(config, "architectures").dump();
    return classes.contains("LM") || classes.contains("ForConditionalGeneration");
}

} // namespace

std::optional<std::size_t> embeddingAmong(const std::vector<Item>& items)
{
    const auto isIt = [](const Item& item) {
        return item.tensor() && (isEmbeddingName(item.entry.name) || item.entry.name.ends_with("shared.weight"));
    };
    const auto found = std::ranges::find_if(items, isIt);
    const auto isSame = [&](const Item& item) {
        return !isIt(item) || item.tensor()->view() == found->tensor()->view();
    };
    if (found == items.end() || !std::ranges::all_of(items, isSame))
        return std::nullopt;
    return static_cast<std::size_t>(found - items.begin());
}

bool isInOutputLayer(std::string_view path)
{
    return std::ranges::contains(split(path, '.'), "lm_head");
}

bool untieOutputLayer(Chosen& chosen, const OrderedJson& config, const std::vector<Adapter>& adapters, bool isNamed)
{
    const std::optional<std::size_t> at = embeddingAmong(chosen.items);
    const OrderedJson& inner = memberOf(memberOf(config, "text_config"), "tie_word_embeddings");
    const OrderedJson& stated = config.contains("tie_word_embeddings") ? config["tie_word_embeddings"] : inner;
    if (!at || stated == false || (!isNamed && !predictsWords(config, adapters)))
        return false;
    const Item embedding = chosen.items[*at];
    // T5 scales its output if it is tied, and BERT's output layer has a name of its own.
    if (memberOf(config, "is_encoder_decoder") == true || embedding.entry.name.ends_with("shared.weight") ||
        memberOf(config, "architectures").dump().contains("MaskedLM")) {
        throw Error(
            Error::Code::Unsupported,
            Text::tr("The LoRA changes only one use of \"%1\", and this kind of model cannot have two copies of it.")
                .with(embedding.name),
            Text::tr("Load it with PEFT, beside its base."));
    }
    if (std::ranges::any_of(chosen.items, [](const Item& item) { return isHeadName(item.entry.name); }))
        return false;
    const std::string name =
        embedding.entry.name.starts_with("language_model.model.") ? "language_model.lm_head.weight" : "lm_head.weight";
    chosen.items.push_back({{name, name, name, embedding.entry.node},
                            name,
                            embedding.fate,
                            embedding.dtype,
                            embedding.component,
                            Fate::Added});
    chosen.remarks.notes.push_back(Text::tr(
        "The output layer is no longer tied to the embedding, so the config needs tie_word_embeddings: false."));
    return true;
}

} // namespace tare
