#include "models/kinds.h"

#include "base/globs.h"
#include "models/anatomy.h"
#include "models/vocabulary.h"

#include <algorithm>

namespace tare {
namespace {

struct KindRule {
    std::string_view pattern;
    Text kind;
};

/// The first rule that any name matches decides.
std::vector<KindRule> kindRules()
{
    return {
        {"*lora_[ABdu]*", Text::tr("LoRA adapter")},
        {"*double_blocks.0.img_attn.*", Text::tr("Flux-style diffusion model")},
        {"*diffusion_model.*", Text::tr("Latent diffusion model")},
        {"post_quant_conv.weight", Text::tr("Variational autoencoder")},
        {"*layers.0.mlp.gate_proj.weight", Text::tr("Llama-style language model")},
        {"*h.0.attn.c_attn.weight", Text::tr("GPT-style language model")},
        {"*block.0.layer.0.SelfAttention.*", Text::tr("T5-style transformer")},
        {"*patch_embed*", Text::tr("Vision transformer")},
        {"*embeddings.word_embeddings.weight", Text::tr("BERT-style transformer")},
        {"*layer1.0.conv1.weight", Text::tr("ResNet")},
        {"*att[ne]*.weight", Text::tr("Network with attention")},
        {"*weight_hh*", Text::tr("Recurrent network")},
    };
}

} // namespace

Text kindOf(const StateDict& weights)
{
    const std::vector<Entry> entries = oneOfEachLayer(weights.entries);
    if (Text kind = Anatomy(entries).kind(); !kind.empty())
        return kind;
    const auto any = [&entries](const auto& test) {
        return std::ranges::any_of(
            entries, [&](const Entry& entry) { return entry.tensor() && test(entry.name, entry.tensor()->shape); });
    };
    for (const KindRule& rule : kindRules()) {
        const Glob glob(rule.pattern);
        if (any([&glob](const std::string& name, const Shape& /*shape*/) { return glob.matches(name); }))
            return rule.kind;
    }
    if (any([](const std::string& name, const Shape& shape) { return name.ends_with("weight") && shape.size() > 2; }))
        return Text::tr("Convolutional network");
    const bool hasParameters =
        any([](const std::string& name, const Shape& /*shape*/) { return isParameterName(name); });
    return hasParameters ? Text::tr("Neural network") : Text::tr("Tensors");
}

} // namespace tare
