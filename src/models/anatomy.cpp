#include "models/anatomy.h"

#include "base/globs.h"
#include "base/strings.h"

#include <unordered_set>

namespace tare {
namespace {

using Prefix = Anatomy::Prefix;
using C = Component;

constexpr std::string_view barePrefix = "diffusion_model.";

// In each table, the first match counts.
constexpr auto modelPrefixes = std::to_array<Prefix>({
    {denoiserPrefix, C::Denoiser},
    {barePrefix, C::Denoiser},
    {"model_ema.diffusion_model", C::Denoiser, true},
    {"first_stage_model.", C::Vae},
    {"vae.", C::Vae},
    {"cond_stage_model.transformer.", C::ClipL},
    {"cond_stage_model.model.", C::ClipH},
    {"cond_stage_model.", C::TextEncoder},
    {"conditioner.embedders.0.transformer.", C::ClipL},
    {"conditioner.embedders.0.model.", C::ClipH},
    {"conditioner.embedders.1.model.", C::ClipG},
    {"text_encoders.clip_l.transformer.", C::ClipL},
    {"text_encoders.clip_l.", C::ClipL},
    {"text_encoders.clip_g.transformer.", C::ClipG},
    {"text_encoders.clip_g.", C::ClipG},
    {"text_encoders.t5xxl.transformer.", C::T5},
    {"text_encoders.t5xxl.", C::T5},
    {"text_encoders.", C::TextEncoder},
    {"text_encoder.", C::TextEncoder},
});

/// The further subfolders of a diffusers pipeline.
constexpr auto pipelinePrefixes = std::to_array<Prefix>({
    {"unet.", C::Denoiser},
    {"transformer.", C::Denoiser},
    {"text_encoder_2.", C::TextEncoder},
    {"text_encoder_3.", C::TextEncoder},
});

constexpr auto adapterPrefixes = std::to_array<Prefix>({
    {"lora_unet_", C::Denoiser, true},
    {"lora_transformer_", C::Denoiser, true},
    {"unet.", C::Denoiser, true},
    {barePrefix, C::Denoiser, true},
    {"transformer.transformer_blocks.", C::Denoiser, true},
    {"lora_te_", C::TextEncoder, true},
    {"lora_te1_", C::ClipL, true},
    {"lora_te2_", C::ClipG, true},
    {"lora_te3_", C::T5, true},
    {"text_encoder.", C::TextEncoder, true},
    {"text_encoder_2.", C::TextEncoder, true},
});

constexpr auto loneVaePrefixes = std::to_array<Prefix>({
    {"encoder.", C::Vae, true},
    {"decoder.", C::Vae, true},
    {"quant_conv.", C::Vae, true},
    {"post_quant_conv.", C::Vae, true},
});

constexpr auto loneClipPrefixes = std::to_array<Prefix>({
    {"text_model.", C::TextEncoder, true},
    {"text_projection", C::TextEncoder, true},
    {"logit_scale", C::TextEncoder, true},
    {"vision_model.", C::TextEncoder, true},
    {"visual_projection.", C::TextEncoder, true},
    // transformers 5 saves a lone tower without its name.
    {"embeddings.", C::TextEncoder, true},
    {"encoder.layers.", C::TextEncoder, true},
    {"final_layer_norm.", C::TextEncoder, true},
    {"pre_layrnorm.", C::TextEncoder, true},
    {"post_layernorm.", C::TextEncoder, true},
});

struct Family {
    /// Of a name in the denoiser.
    std::string_view pattern;
    /// If not 0, the size that the tensor's second dimension must have.
    std::uint64_t columns = 0;
    /// Empty for a relative that would pass for a family further down.
    std::string_view name;
    std::string_view vaePrefix = "first_stage_model.";
    std::uint64_t latentChannels = 4;
};

constexpr std::string_view crossAttention = "input_blocks.*.attn2.to_k.weight";
constexpr auto families = std::to_array<Family>({
    {"input_blocks.*.time_stack.*"}, // Stable Video Diffusion
    {"input_hint_block.*"},          // ControlNet
    {crossAttention, 768, "Stable Diffusion 1.x"},
    {crossAttention, 1024, "Stable Diffusion 2.x"},
    {crossAttention, 2048, "Stable Diffusion XL"},
    {"label_emb.0.0.weight", 2560, "Stable Diffusion XL refiner"},
    {"joint_blocks.0.context_block.*", 0, "Stable Diffusion 3", "first_stage_model.", 16},
    {"distilled_guidance_layer.*"},        // Chroma
    {"txt_in.individual_token_refiner.*"}, // HunyuanVideo
    {"single_stream_modulation.*"},        // Flux.2
    {"double_blocks.0.img_attn.*", 0, "Flux.1", "vae.", 16},
});

constexpr std::string_view adaptedCrossAttention = "*attn2?to_k.lora*[An].weight";
constexpr auto adaptedFamilies = std::to_array<Family>({
    {adaptedCrossAttention, 768, "Stable Diffusion 1.x"},
    {adaptedCrossAttention, 1024, "Stable Diffusion 2.x"},
    {adaptedCrossAttention, 2048, "Stable Diffusion XL"},
    {"lora_unet_joint_blocks_*", 0, "Stable Diffusion 3"},
    {"lora_unet_double_blocks_*", 0, "Flux.1"},
});

/// The first tensor whose name is `prefix` and then matches `pattern`.
const Tensor* findTensor(const std::vector<Entry>& entries, std::string_view prefix, std::string_view pattern)
{
    const Glob glob(pattern);
    for (const Entry& entry : entries) {
        const std::string_view name = entry.name;
        if (name.starts_with(prefix) && glob.matches(name.substr(prefix.size())) && entry.tensor())
            return entry.tensor();
    }
    return nullptr;
}

std::uint64_t sizeOf(const Tensor* tensor, std::size_t dimension)
{
    return tensor && dimension < tensor->shape.size() ? tensor->shape[dimension] : 0;
}

const Family* firstMatch(std::span<const Family> table, const std::vector<Entry>& entries, std::string_view prefix)
{
    for (const Family& family : table) {
        const Tensor* tensor = findTensor(entries, prefix, family.pattern);
        if (tensor && (family.columns == 0 || sizeOf(tensor, 1) == family.columns))
            return &family;
    }
    return nullptr;
}

bool isAdapterName(std::string_view name)
{
    return name.starts_with("lora_") || name.contains(".lora_") || name.contains(".lora.");
}

bool looksLikeVae(const std::vector<Entry>& entries)
{
    const auto has = [&entries](std::string_view prefix) { return findTensor(entries, prefix, "*") != nullptr; };
    if (has("decoder.upsamples.") || findTensor(entries, "decoder.layers.", "*.conv.4.weight")) // Wan's, and TAESD
        return true;
    return has("post_quant_conv.") ? has("decoder.") : has("decoder.conv_in.") && has("encoder.conv_in.");
}

bool looksLikeClip(const std::vector<Entry>& entries)
{
    const auto belongs = [](const Entry& entry) {
        return std::ranges::any_of(loneClipPrefixes,
                                   [&](const Prefix& row) { return entry.name.starts_with(row.text); });
    };
    return std::ranges::all_of(entries, belongs) &&
           (findTensor(entries, "text_model.", "*") || findTensor(entries, "", "*embeddings.token_embedding.weight") ||
            findTensor(entries, "", "*embeddings.class_embedding"));
}

/// ComfyUI saves each encoder under `text_encoders.SLOT.transformer.`, and knows a lone one by what follows.
std::size_t slotPrefixLength(std::string_view afterEncoders)
{
    constexpr std::string_view inner = "transformer.";
    const std::size_t slot = afterEncoders.find('.') + 1; // 0 for a tokenizer, which has no slot
    return slot + (slot > 0 && afterEncoders.substr(slot).starts_with(inner) ? inner.size() : 0);
}

/// Two of the prefixes hold different encoders in different families.
void tellEncodersApart(std::vector<Prefix>& prefixes, const std::vector<Entry>& entries)
{
    constexpr std::uint64_t clipGWidth = 1280;
    for (Prefix& prefix : prefixes) {
        if (prefix.component == C::ClipH &&
            sizeOf(findTensor(entries, prefix.text, "ln_final.weight"), 0) == clipGWidth)
            prefix.component = C::ClipG;
        const bool isOther = prefix.component == C::ClipL && (findTensor(entries, prefix.text, "attn_layers.*") ||
                                                              findTensor(entries, prefix.text, "encoder.block.*"));
        if (isOther)
            prefix.component = C::TextEncoder;
    }
}

} // namespace

std::vector<Entry> oneOfEachLayer(const std::vector<Entry>& entries)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    std::unordered_set<std::string> forms;
    std::vector<Entry> some;
    std::string form;
    for (const Entry& entry : entries) {
        form.clear();
        for (const char c : entry.name.str()) {
            if (isDigit(c) && !form.empty() && (isDigit(form.back()) || form.back() == '#'))
                form.back() = '#';
            else
                form.push_back(c);
        }
        if (!forms.contains(form))
            some.push_back(entry);
        if (entry.tensor() && !forms.contains(form))
            forms.insert(form);
    }
    return some;
}

Anatomy::Anatomy(const std::vector<Entry>& all)
{
    const std::vector<Entry> entries = oneOfEachLayer(all);
    const bool hasPrefix = findTensor(entries, denoiserPrefix, "*") != nullptr;
    m_isAdapter = !hasPrefix && std::ranges::any_of(entries, isAdapterName, &Entry::name);
    if (m_isAdapter) {
        m_prefixes.assign(adapterPrefixes.begin(), adapterPrefixes.end());
        if (findTensor(entries, "transformer.", "*transformer_blocks.*")) // a language model's has none
            m_prefixes.push_back({"transformer.", C::Denoiser, true});
        if (const Family* family = firstMatch(adaptedFamilies, entries, ""))
            m_family = family->name;
    } else {
        m_prefixes.assign(modelPrefixes.begin(), modelPrefixes.end());
        if (!hasPrefix && findTensor(entries, "vae.", "*"))
            m_prefixes.append_range(pipelinePrefixes);
        tellEncodersApart(m_prefixes, entries);
        const std::string_view otherPrefix = findTensor(entries, barePrefix, "*") ? barePrefix : "";
        findFamily(entries, hasPrefix ? denoiserPrefix : otherPrefix);
        m_isLoneVae = !hasPrefix && m_family.empty() && looksLikeVae(entries);
        if (m_isLoneVae)
            m_prefixes.assign(loneVaePrefixes.begin(), loneVaePrefixes.end());
        m_isLoneClip = looksLikeClip(entries);
        if (m_isLoneClip)
            m_prefixes.assign(loneClipPrefixes.begin(), loneClipPrefixes.end());
    }
    m_hasDenoiser =
        std::ranges::any_of(entries, [this](const Entry& entry) { return componentOf(entry.name) == C::Denoiser; });
}

void Anatomy::findFamily(const std::vector<Entry>& entries, std::string_view prefix)
{
    if (prefix == denoiserPrefix && findTensor(entries, prefix, "input_blocks.*")) // any U-Net of this code base
        m_vaePrefix = Family().vaePrefix;
    const Family* family = firstMatch(families, entries, prefix);
    if (!family || family->name.empty())
        return;
    m_family = family->name;
    m_latentChannels = family->latentChannels;
    m_inputChannels = sizeOf(findTensor(entries, prefix, "input_blocks.0.0.weight"), 1);
    constexpr std::uint64_t fluxFillColumns = 384;
    if (sizeOf(findTensor(entries, prefix, "img_in.weight"), 1) == fluxFillColumns)
        m_inputChannels = 9;
    if (prefix.empty())
        m_prefixes.push_back({"", C::Denoiser});
    else if (prefix == denoiserPrefix)
        m_vaePrefix = family->vaePrefix;
}

Anatomy::Prefix Anatomy::prefixOf(std::string_view name) const
{
    if (m_hasDenoiser && isSamplingMarker(name))
        return {"", C::Denoiser};
    const auto found = std::ranges::find_if(m_prefixes, [&](const Prefix& row) {
        return row.text.empty() || (name.starts_with(row.text.front()) && name.starts_with(row.text));
    });
    return found == m_prefixes.end() ? Prefix() : *found;
}

std::string_view Anatomy::bareName(std::string_view name) const
{
    const Prefix prefix = prefixOf(name);
    name.remove_prefix(prefix.stays ? 0 : prefix.text.size());
    return name.substr(prefix.text == "text_encoders." ? slotPrefixLength(name) : 0);
}

Text Anatomy::kind() const
{
    if (m_isAdapter)
        return m_family.empty() ? Text::tr("LoRA adapter") : Text::tr("LoRA adapter for %1").with(m_family);
    if (m_isLoneVae)
        return Text::tr("Variational autoencoder");
    if (m_family.empty())
        return {};
    // Beside the four of the latent image, inpainting takes a mask and a masked image, and pix2pix an image.
    switch (m_inputChannels) {
    case 9: return Text::tr("%1, inpainting").with(m_family);
    case 8: return Text::tr("%1, instruct-pix2pix").with(m_family);
    default: return Text::tr("%1").with(m_family);
    }
}

bool isSamplingMarker(std::string_view name)
{
    return isOneOf(name, {"v_pred", "ztsnr", "edm_mean", "edm_std"}) || name.starts_with("edm_vpred.");
}

bool isClipPositionIds(std::string_view name)
{
    return name.ends_with("text_model.embeddings.position_ids") ||
           name == "cond_stage_model.transformer.embeddings.position_ids";
}

} // namespace tare
