#include "plan/convert/scalereaders.h"

#include "base/globs.h"
#include "models/anatomy.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

struct ScaledFamily {
    /// Of a name in the denoiser.
    std::string_view marker;
    std::string_view exception;
};

constexpr auto scaledFamilies = std::to_array<ScaledFamily>({
    {"double_blocks.*.img_attn.*"},          // Flux.1, Flux.2, Chroma, HunyuanVideo
    {"input_blocks.*.transformer_blocks.*"}, // Stable Diffusion 1, 2 and XL
    {"middle_block.*.transformer_blocks.*"},
    {"output_blocks.*.transformer_blocks.*"},
    {"joint_blocks.*"},                                           // Stable Diffusion 3
    {"head.modulation", "motion_encoder.*"},                      // Wan
    {"transformer_blocks.*.img_mlp.net.0.proj.weight"},           // Qwen-Image
    {"patchify_proj.weight"},                                     // LTX-Video
    {"caption_projection.0.linear.weight", "*.ff_i.gate.weight"}, // HiDream
    {"noise_refiner.0.attention.qkv.weight"},                     // Lumina 2, Z-Image
});

/// Relatives that have one of those markers, but come in through a loader that reads no scales, or not all of them.
constexpr auto unscaledRelatives = std::to_array<std::string_view>({
    // ControlNets and other add-ons.
    "controlnet_*",
    "control_*",
    "lora_controlnet",
    "pos_embed_input.*",
    "zero_convs.*",
    "input_hint_block.*",
    "redux_down.weight",
    "latent_in.*",
    // Stable Video Diffusion, Zero123, unCLIP and PixelDiT.
    "*.time_stack.*",
    "*.time_mix_blocks.*",
    "cc_projection.weight",
    "embedder.model.visual.*",
    "core.pixel_embedder.*",
    "lq_proj.*",
    // Names that are translated from diffusers', weights and biases only.
    "single_transformer_blocks.*",
    "pos_embed.proj.*",
    "conv_in.weight",
    "noise_refiner.0.attention.to_k.weight",
});

/// The text encoders of a whole model. A CLIP's scales are never read.
constexpr std::array scaledEncoderSlots{"t5xxl",        "umt5xxl",  "llama",    "qwen25_7b",
                                        "mistral3_24b", "qwen3_4b", "qwen3_8b", "gemma2_2b"};

const Item* findWritten(const std::vector<Item>& items, std::string_view prefix, std::string_view pattern)
{
    const auto found = std::ranges::find_if(items, [&](const Item& item) {
        return item.isWrittenTensor() && item.name.starts_with(prefix) &&
               matchesGlob(pattern, std::string_view(item.name).substr(prefix.size()));
    });
    return found == items.end() ? nullptr : &*found;
}

std::string_view prefixOfDenoiser(const std::vector<Item>& items)
{
    for (const std::string_view prefix : {denoiserPrefix, std::string_view("model.model.")}) {
        if (findWritten(items, prefix, "*"))
            return prefix;
    }
    return {};
}

bool isLoneT5Xxl(const std::vector<Item>& items)
{
    constexpr std::uint64_t width = 10240;
    const Item* last = findWritten(items, "", "encoder.block.23.layer.1.DenseReluDense.wi_1.weight");
    return last && !last->tensor()->shape.empty() && last->tensor()->shape[0] == width;
}

} // namespace

ScaleReaders::ScaleReaders(const std::vector<Item>& items)
{
    if (isLoneT5Xxl(items)) {
        m_networks.push_back({"encoder.", {}});
        return;
    }
    const std::string_view prefix = prefixOfDenoiser(items);
    const std::span<const ScaledFamily> table = scaledFamilies;
    const auto family =
        std::ranges::find_if(table, [&](const ScaledFamily& row) { return findWritten(items, prefix, row.marker); });
    const auto isPresent = [&](std::string_view pattern) {
        return findWritten(items, prefix, pattern) || (!prefix.empty() && findWritten(items, "", pattern));
    };
    if (family == table.end() || std::ranges::any_of(unscaledRelatives, isPresent))
        return;

    if (prefix.empty()) { // it is loaded as a lone denoiser
        for (const char* other : {"text_encoders.", "cond_stage_model.", "conditioner.", "vae.", "first_stage_model."})
            m_networks.push_back({other, "*"});
    } else {
        m_networks.push_back({"cond_stage_model.t5xxl.transformer.", {}});
        for (const char* slot : scaledEncoderSlots)
            m_networks.push_back({std::format("text_encoders.{}.transformer.", slot), "*lm_head.weight"});
    }

    m_networks.push_back({std::string(prefix), family->exception});
}

bool ScaleReaders::readScaleOf(std::string_view name) const
{
    const auto found =
        std::ranges::find_if(m_networks, [name](const Network& network) { return name.starts_with(network.prefix); });
    return found != m_networks.end() && !matchesGlob(found->exception, name.substr(found->prefix.size()));
}

} // namespace tare
