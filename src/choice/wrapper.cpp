#include "choice/wrapper.h"

#include "base/strings.h"

#include <algorithm>
#include <set>

namespace tare {
namespace {

std::string_view firstStepOf(std::string_view name)
{
    return name.substr(0, name.find('.'));
}

/// Names that loaders expect first.
bool isModelsOwnStep(std::string_view step)
{
    return isOneOf(step, {"transformer",
                          "bert",
                          "roberta",
                          "distilbert",
                          "gpt_neox",
                          "vit",
                          "deberta",
                          "electra",
                          "albert",
                          "base_model",
                          "diffusion_model",
                          "unet",
                          "encoder",
                          "decoder",
                          "features",
                          "layers",
                          "blocks",
                          "text_model",
                          "vision_model",
                          "language_model",
                          "first_stage_model",
                          "text_encoders",
                          "text_encoder",
                          "vae",
                          "conditioner",
                          "cond_stage_model",
                          "architecture",
                          "backbone"});
}

} // namespace

Wrapper wrapperOf(const std::vector<Item>& items)
{
    std::string_view shared;
    std::set<std::string_view> inner;
    bool goesDeeper = false;
    for (const Item& item : items) {
        if (!item.isWrittenTensor())
            continue;
        const std::string_view step = firstStepOf(item.name);
        if (step.size() == item.name.size() || (!shared.empty() && step != shared))
            return {};
        shared = step;
        const std::string_view rest = std::string_view(item.name).substr(step.size() + 1);
        inner.insert(firstStepOf(rest));
        goesDeeper = goesDeeper || rest.contains('.');
    }
    const auto has = [&inner](std::initializer_list<std::string_view> steps) {
        return std::ranges::any_of(inner, [&](std::string_view step) { return isOneOf(step, steps); });
    };
    const bool holdsWholeModel = has({"model", "lm_head", "transformer", "bert", "roberta", "vit", "gpt_neox"});
    const bool isOwn = isModelsOwnStep(shared) ||
                       (shared == "model" && !holdsWholeModel &&
                        has({"embed_tokens", "layers", "encoder", "decoder", "language_model", "diffusion_model"}));
    const bool isNamedAsWrapper = isOneOf(shared, {"net", "network", "model", "_forward_module"});
    if (isOwn || !goesDeeper || (inner.contains("0") && !isNamedAsWrapper))
        return {};
    return {std::string(shared) + ".", holdsWholeModel || (isNamedAsWrapper && shared != "model")};
}

} // namespace tare
