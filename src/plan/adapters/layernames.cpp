#include "plan/adapters/layernames.h"

#include "base/strings.h"

#include <QRegularExpression>
#include <algorithm>
#include <format>

namespace tare {
namespace {

using namespace Qt::StringLiterals;
using enum NetworkRole;

/// With underscores for dots. The first match counts.
constexpr auto networkPrefixes = std::to_array<std::pair<std::string_view, NetworkRole>>({
    {"model_diffusion_model_", Denoiser},
    {"diffusion_model_", Denoiser},
    {"unet_", Denoiser},
    {"lora_unet_", Denoiser},
    {"lora_transformer_", Denoiser},
    {"cond_stage_model_transformer_", FirstEncoder},
    {"cond_stage_model_model_", FirstEncoder},
    {"conditioner_embedders_0_transformer_", FirstEncoder},
    {"conditioner_embedders_0_model_", FirstEncoder},
    {"conditioner_embedders_1_model_", SecondEncoder},
    {"text_encoders_clip_l_transformer_", FirstEncoder},
    {"text_encoders_clip_h_transformer_", FirstEncoder},
    {"text_encoders_clip_g_transformer_", SecondEncoder},
    {"text_encoders_t5xxl_transformer_", ThirdEncoder},
    {"text_encoder_2_", SecondEncoder},
    {"text_encoder_3_", ThirdEncoder},
    {"text_encoder_", FirstEncoder},
    {"lora_te_", FirstEncoder},
    {"lora_te1_", FirstEncoder},
    {"lora_te2_", SecondEncoder},
    {"lora_te3_", ThirdEncoder},
    {"lycoris_", Unnamed},
});

struct Renaming {
    QRegularExpression pattern;
    QString replacement;

    Renaming(const char* from, const char* to)
        : pattern(QString::fromLatin1(from)), replacement(QString::fromLatin1(to))
    {
    }
};

/// From a single file's paths to diffusers'. Each is applied to what the ones before have left.
const std::vector<Renaming>& renamings()
{
    static const std::vector<Renaming> all{
        // A U-Net, once its blocks have their numbers.
        {"(resnets_\\d+)_in_layers_2$", "\\1_conv1"},
        {"(resnets_\\d+)_out_layers_3$", "\\1_conv2"},
        {"(resnets_\\d+)_in_layers_0$", "\\1_norm1"},
        {"(resnets_\\d+)_out_layers_0$", "\\1_norm2"},
        {"(resnets_\\d+)_emb_layers_1$", "\\1_time_emb_proj"},
        {"(resnets_\\d+)_skip_connection$", "\\1_conv_shortcut"},

        {"^middle_block_1_", "mid_block_attentions_0_"},

        {"^out_0$", "conv_norm_out"},
        {"^out_2$", "conv_out"},
        {"^time_embed_0$", "time_embedding_linear_1"},
        {"^time_embed_2$", "time_embedding_linear_2"},
        {"^label_emb_0_0$", "add_embedding_linear_1"},
        {"^label_emb_0_2$", "add_embedding_linear_2"},
        // CLIP and OpenCLIP.
        {"^text_model_", ""},
        {"^(?:transformer_)?resblocks_(\\d+)_attn", "encoder_layers_\\1_self_attn"},
        {"^(?:transformer_)?resblocks_(\\d+)_mlp_c_fc$", "encoder_layers_\\1_mlp_fc1"},
        {"^(?:transformer_)?resblocks_(\\d+)_mlp_c_proj$", "encoder_layers_\\1_mlp_fc2"},
        {"^(?:transformer_)?resblocks_(\\d+)_ln_(\\d)$", "encoder_layers_\\1_layer_norm\\2"},
        {"^token_embedding$", "embeddings_token_embedding"},
        {"^ln_final$", "final_layer_norm"},
        // Flux.
        {"^double_blocks_(\\d+)_img_attn_proj$", "transformer_blocks_\\1_attn_to_out_0"},
        {"^double_blocks_(\\d+)_txt_attn_proj$", "transformer_blocks_\\1_attn_to_add_out"},
        {"^double_blocks_(\\d+)_img_mlp_0$", "transformer_blocks_\\1_ff_net_0_proj"},
        {"^double_blocks_(\\d+)_img_mlp_2$", "transformer_blocks_\\1_ff_net_2"},
        {"^double_blocks_(\\d+)_txt_mlp_0$", "transformer_blocks_\\1_ff_context_net_0_proj"},
        {"^double_blocks_(\\d+)_txt_mlp_2$", "transformer_blocks_\\1_ff_context_net_2"},
        {"^double_blocks_(\\d+)_img_mod_lin$", "transformer_blocks_\\1_norm1_linear"},
        {"^double_blocks_(\\d+)_txt_mod_lin$", "transformer_blocks_\\1_norm1_context_linear"},
        {"^single_blocks_(\\d+)_linear2$", "single_transformer_blocks_\\1_proj_out"},
        {"^single_blocks_(\\d+)_modulation_lin$", "single_transformer_blocks_\\1_norm_linear"},
        {"^img_in$", "x_embedder"},
        {"^txt_in$", "context_embedder"},
        {"^final_layer_linear$", "proj_out"},
        {"^time_in_(in|out)_layer$", "time_text_embed_timestep_embedder_\\1_layer"},
        {"^vector_in_(in|out)_layer$", "time_text_embed_text_embedder_\\1_layer"},
        {"^guidance_in_(in|out)_layer$", "time_text_embed_guidance_embedder_\\1_layer"},
        {"_embedder_in_layer$", "_embedder_linear_1"},
        {"_embedder_out_layer$", "_embedder_linear_2"},
    };
    return all;
}

/// The single file numbers a U-Net's layers straight through, three to each of diffusers' blocks.
QString withBlockNumbers(QString path)
{
    static const QRegularExpression numbered(uR"(^(in|out)put_blocks_(\d{1,3})_(\d)(_.*|)$)"_s);
    const QRegularExpressionMatch match = numbered.match(path);
    if (!match.hasMatch())
        return path.replace(u"middle_block_0_"_s, u"mid_block_resnets_0_"_s)
            .replace(u"middle_block_2_"_s, u"mid_block_resnets_1_"_s);
    const bool isDown = match.captured(1) == u"in";
    const int number = match.captured(2).toInt() - (isDown ? 1 : 0);
    const QString rest = match.captured(4);
    const QString block = (isDown ? u"down_blocks_%1_"_s : u"up_blocks_%1_"_s).arg(number / 3);
    if (number < 0)
        return u"conv_in"_s + rest;
    if (rest == u"_op" || rest == u"_conv")
        return block + (isDown ? u"downsamplers_0_conv"_s : u"upsamplers_0_conv"_s);
    return block + (match.captured(3) == u"0" ? u"resnets_"_s : u"attentions_"_s) + QString::number(number % 3) + rest;
}

} // namespace

CommonName commonNameOf(std::string_view layer)
{
    constexpr std::string_view transformer = "transformer."; // but not `transformer_blocks.`
    CommonName name{layer.starts_with(transformer) ? Denoiser : Unnamed, std::string(layer)};
    name.path.erase(0, name.network == Denoiser ? transformer.size() : 0);
    std::ranges::replace(name.path, '.', '_');
    const auto* prefix =
        std::ranges::find_if(networkPrefixes, [&](const auto& row) { return name.path.starts_with(row.first); });
    if (prefix != networkPrefixes.end() && name.network == Unnamed)
        name = {prefix->second, name.path.substr(prefix->first.size())};
    QString path = withBlockNumbers(QString::fromStdString(name.path));
    for (const Renaming& renaming : renamings())
        path.replace(renaming.pattern, renaming.replacement);
    name.path = path.toStdString();
    return name;
}

std::vector<PackedLayer> layersPackedIn(const std::string& path)
{
    const auto thirds = [](const std::string& start, std::string_view end) {
        std::vector<PackedLayer> layers;
        for (const char letter : std::string_view("qkv"))
            layers.push_back({std::format("{}{}{}", start, letter, end), PackedLayer::Form::Rows, layers.size(), 1});
        return layers;
    };
    const std::vector<std::string_view> words = split(path, '_');
    const std::string block = words.size() > 2 ? std::format("transformer_blocks_{}_", words[2]) : "";
    constexpr std::string_view inProjection = "in_proj_weight";
    if (path.ends_with(inProjection))
        return thirds(path.substr(0, path.size() - inProjection.size()), "_proj");
    if (path.starts_with("double_blocks_") && path.ends_with("_attn_qkv"))
        return path.contains("_img_") ? thirds(block + "attn_to_", "") : thirds(block + "attn_add_", "_proj");
    if (path.starts_with("single_blocks_") && path.ends_with("_linear1")) {
        std::vector<PackedLayer> layers = thirds("single_" + block + "attn_to_", "");
        layers.push_back({"single_" + block + "proj_mlp", PackedLayer::Form::Rows, layers.size()});
        return layers;
    }
    if (path == "final_layer_adaLN_modulation_1")
        return {{"norm_out_linear", PackedLayer::Form::SwappedHalves}};
    return {};
}

std::string withoutNesting(std::string_view path)
{
    std::vector<std::string_view> steps = split(path, '.');
    std::erase_if(steps, [](std::string_view step) {
        return isOneOf(step, {"model", "language_model", "text_model", "vision_model"});
    });
    std::ranges::replace(steps, "block_sparse_moe", "mlp");
    return join(steps, ".");
}

} // namespace tare
