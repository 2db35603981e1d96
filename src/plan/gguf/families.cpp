#include "plan/gguf/families.h"

#include "base/error.h"

#include <algorithm>

namespace tare {
namespace {

using Layers = std::vector<LanguageFamily::Layer>;

Layers together(std::initializer_list<Layers> groups)
{
    Layers layers;
    for (const Layers& group : groups)
        layers.append_range(group);
    return layers;
}

std::vector<LanguageFamily> languageFamilies()
{
    using enum LanguageFamily::Size;
    const auto attention = [](bool inputsHaveBias, bool outputHasBias) -> Layers {
        return {{"self_attn.q_proj", "attn_q", Queries, Width, inputsHaveBias},
                {"self_attn.k_proj", "attn_k", Keys, Width, inputsHaveBias},
                {"self_attn.v_proj", "attn_v", Keys, Width, inputsHaveBias},
                {"self_attn.o_proj", "attn_output", Width, Queries, outputHasBias}};
    };
    const auto feedForward = [](bool hasBias) -> Layers {
        return {{"mlp.gate_proj", "ffn_gate", Inner, Width, hasBias},
                {"mlp.up_proj", "ffn_up", Inner, Width, hasBias},
                {"mlp.down_proj", "ffn_down", Width, Inner, hasBias}};
    };
    const Layers norms{{"input_layernorm", "attn_norm"}, {"post_attention_layernorm", "ffn_norm"}};
    const Layers headNorms{{"self_attn.q_norm", "attn_q_norm", Head}, {"self_attn.k_norm", "attn_k_norm", Head}};
    const Layers gemmaNorms{{"input_layernorm", "attn_norm"},
                            {"post_attention_layernorm", "post_attention_norm"},
                            {"pre_feedforward_layernorm", "ffn_norm"},
                            {"post_feedforward_layernorm", "post_ffw_norm"}};
    const Layers fused{{"self_attn.qkv_proj", "attn_qkv", AllHeads, Width},
                       {"self_attn.o_proj", "attn_output", Width, Queries},
                       {"mlp.gate_up_proj", "ffn_up", TwiceInner, Width},
                       {"mlp.down_proj", "ffn_down", Width, Inner}};
    return {
        {.modelTypes = {"llama"},
         .architecture = "llama",
         .layers = together({norms, attention(true, true), feedForward(true)}),
         .defaults =
             R"({"hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32, "num_attention_heads": 32,
                         "max_position_embeddings": 2048, "rms_norm_eps": 1e-6, "rope_theta": 1e4})",
         .ownRope = "llama3",
         .interleavesHeads = true},
        {.modelTypes = {"mistral"},
         .architecture = "llama",
         .layers = together({norms, attention(false, false), feedForward(false)}),
         .defaults =
             R"({"num_key_value_heads": 8, "max_position_embeddings": 131072, "rms_norm_eps": 1e-6, "rope_theta": 1e4})",
         .ownRope = "llama3",
         .interleavesHeads = true},
        {.modelTypes = {"qwen2"},
         .architecture = "qwen2",
         .layers = together({norms, attention(true, false), feedForward(false)}),
         .defaults = R"({"max_position_embeddings": 32768, "rms_norm_eps": 1e-6, "rope_theta": 1e4})"},
        {.modelTypes = {"qwen3"},
         .architecture = "qwen3",
         .layers = together({norms, headNorms, attention(false, false), feedForward(false)}),
         .defaults = R"({"head_dim": 128, "max_position_embeddings": 32768, "rms_norm_eps": 1e-6, "rope_theta": 1e4})"},
        {.modelTypes = {"gemma3_text", "gemma3"},
         .architecture = "gemma3",
         .layers = together({gemmaNorms, headNorms, attention(false, false), feedForward(false)}),
         .defaults =
             R"({"hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26, "num_attention_heads": 8,
                         "num_key_value_heads": 4, "head_dim": 256, "max_position_embeddings": 131072, "rms_norm_eps": 1e-6,
                         "rope_theta": 1e6, "rope_local_base_freq": 1e4, "query_pre_attn_scalar": 256, "sliding_window": 4096,
                         "sliding_window_pattern": 6, "tie_word_embeddings": true})",
         .activation = "gelu_pytorch_tanh",
         .isGemma = true},
        {.modelTypes = {"phi3"},
         .architecture = "phi3",
         .layers = together({norms, fused}),
         .defaults =
             R"({"max_position_embeddings": 4096, "original_max_position_embeddings": 4096, "rms_norm_eps": 1e-5,
                         "rope_theta": 1e4})",
         .ownRope = "longrope"},
    };
}

} // namespace

const LanguageFamily& languageFamilyOf(std::string_view modelType)
{
    static const std::vector<LanguageFamily> families = languageFamilies();
    for (const LanguageFamily& family : families) {
        if (std::ranges::contains(family.modelTypes, modelType))
            return family;
    }
    throw Error(
        Error::Code::Unsupported, Text::tr("Tare does not write GGUF for models of the type \"%1\".").with(modelType),
        Text::tr("It knows Llama, Mistral, Qwen 2 and 3, Gemma 3 and Phi-3. For others, use llama.cpp's converter; "
                 "Tare can quantize its result."));
}

} // namespace tare
