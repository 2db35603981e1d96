#include "plan/gguf/mix.h"

#include "base/strings.h"
#include "formats/gguf/gguf.h"
#include "formats/gguf/values.h"
#include "plan/gguf/diffusion.h"

#include <charconv>

namespace tare {
namespace {

bool fillsRows(DType type, const Shape& shape)
{
    return shape.back() % info(type).blockValues == 0;
}

/// GGUF has no fp8, and its programs no float64.
DType storableTypeOf(DType own)
{
    if (isFloat8(own))
        return DType::Float16;
    return own == DType::Float64 ? DType::Float32 : own;
}

/// Of `blk.7.attn_q.weight`, `attn_q`.
std::string_view layerWordOf(std::string_view name)
{
    return name.ends_with(".weight") ? lastPart(name.substr(0, name.rfind('.'))) : "";
}

/// Other architectures have tensors that their code cannot take in any type but their own, so only these are changed.
bool isOrdinaryMatrix(std::string_view word)
{
    for (const std::string_view ending : {"_exps", "_shexp"})
        word.remove_suffix(word.ends_with(ending) ? ending.size() : 0);
    return isOneOf(word, {"token_embd", "output", "attn_q", "attn_k", "attn_v", "attn_qkv", "attn_o", "attn_output",
                          "ffn_gate", "ffn_up", "ffn_down"});
}

DType withSmallBlocks(DType type)
{
    switch (type) {
    case DType::Q4K: return DType::Q5Zero;
    case DType::Q5K: return DType::Q5One;
    case DType::Q6K: return DType::Q8Zero;
    default: return type;
    }
}

bool isMixed(DType precision)
{
    return precision == DType::Q4K || precision == DType::Q5K;
}

/// The most sensitive matrices get more bits.
DType mixedForDiffusion(std::string_view name, DType precision)
{
    const bool isFeedForward = name.ends_with(".ffn.2.weight") || name.ends_with(".ff.net.2.weight");
    if (isMixed(precision) && (isFeedForward || name.ends_with(".to_v.weight") || name.ends_with(".v.weight")))
        return DType::Q6K;
    if (isMixed(precision) && name.ends_with("attn.qkv.weight"))
        return precision == DType::Q4K ? DType::Q5K : DType::Q6K;
    if (precision == DType::Q4Zero && isFeedForward)
        return DType::Q4One;
    return precision;
}

} // namespace

Mix::Mix(const TypedMetadata& metadata)
{
    const TypedValue* architecture = findValue(metadata, ggufArchitectureKey);
    m_architecture = architecture ? textOf(*architecture) : "";
    const auto sizeOf = [&](const char* key) { return countIn(findValue(metadata, m_architecture + key)); };
    m_layers = sizeOf(".block_count").value_or(0);
    m_sharesHeads = sizeOf(".attention.head_count") != sizeOf(".attention.head_count_kv");
}

DType Mix::typeOf(std::string_view name, const Shape& shape, DType own, std::optional<DType> precision,
                  bool hasOutputLayer) const
{
    own = storableTypeOf(own);
    if (findDiffusionFamily(m_architecture))
        return forDiffusion(name, shape, own, precision.value_or(own));
    if (shape.size() < 2 || precision == DType::Float32)
        return DType::Float32;
    return isOrdinaryMatrix(layerWordOf(name)) ? forLanguage(name, shape, precision.value_or(own), hasOutputLayer)
                                               : own;
}

/// The first and the last eighth of the layers, and every third between them.
bool Mix::isFavoured(std::string_view name) const
{
    constexpr std::string_view start = "blk.";
    std::uint64_t layer = 0;
    if (name.contains(start))
        std::from_chars(name.data() + name.find(start) + start.size(), name.data() + name.size(), layer);
    return layer < m_layers / 8 || layer >= 7 * m_layers / 8 || (layer - (m_layers / 8)) % 3 == 2;
}

DType Mix::forLanguage(std::string_view name, const Shape& shape, DType precision, bool hasOutputLayer) const
{
    if (!isInBlocks(precision))
        return precision;
    constexpr std::uint64_t layersOfSeventyBillion = 80;
    const std::string_view word = layerWordOf(name);
    const bool isValues = word == "attn_v" || word == "attn_qkv";
    DType type = precision;
    if (word == "output" || (word == "token_embd" && !hasOutputLayer))
        type = precision == DType::Q8Zero || !fillsRows(precision, shape) ? DType::Q8Zero : DType::Q6K;
    else if (isMixed(precision) && (isValues || word.starts_with("ffn_down")) && isFavoured(name))
        type = DType::Q6K;
    else if (precision == DType::Q4K && isValues && m_layers == layersOfSeventyBillion &&
             (m_architecture == "qwen2" || (m_architecture == "llama" && m_sharesHeads)))
        type = DType::Q5K;
    type = fillsRows(type, shape) ? type : withSmallBlocks(type);
    return fillsRows(type, shape) ? type : DType::Float16;
}

DType Mix::forDiffusion(std::string_view name, const Shape& shape, DType own, DType precision) const
{
    constexpr std::uint64_t small = 1024;
    constexpr std::size_t mostDimensions = 4;
    if (shape.size() > mostDimensions || precision == DType::Float32)
        return DType::Float32;
    // ComfyUI unpacks bf16 only for a layer's own weight.
    const bool isWeight = name.ends_with("weight");
    if (shape.size() < 2 || elementsOf(shape) <= small ||
        (!isWeight && (own != DType::Float16 || name.contains("modulation"))))
        return own == DType::Float16 && !name.ends_with("modulation") ? own : DType::Float32;
    if (!isInBlocks(precision))
        return isWeight ? precision : own;
    if (!isWeight || shape.size() != 2 || findDiffusionFamily(m_architecture)->spares(name))
        return own == DType::BFloat16 ? own : DType::Float16;
    const DType type = mixedForDiffusion(name, precision);
    return fillsRows(type, shape) ? type : DType::Float16;
}

std::uint32_t fileTypeOf(DType precision)
{
    switch (precision) {
    case DType::Float16: return 1;
    case DType::Q4Zero: return 2;
    case DType::Q8Zero: return 7;
    case DType::Q4K: return 15;
    case DType::Q5K: return 17;
    case DType::Q6K: return 18;
    case DType::BFloat16: return 32;
    default: return 0;
    }
}

double typicalErrorOf(DType type)
{
    switch (type) {
    case DType::Q4Zero: return 0.086;
    case DType::Q4One: return 0.078;
    case DType::Q4K: return 0.070;
    case DType::Q5Zero: return 0.043;
    case DType::Q5One: return 0.038;
    case DType::Q5K: return 0.035;
    case DType::Q6K: return 0.017;
    case DType::Q8Zero: return 0.0054;
    case DType::BFloat16: return 0.0017;
    case DType::Float16: return 0.0002;
    default: return 0;
    }
}

} // namespace tare
