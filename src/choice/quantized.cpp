#include "choice/quantized.h"

#include "base/strings.h"

#include <algorithm>
#include <map>

namespace tare {
namespace {

std::string_view leafInLayer(const Item& item)
{
    return std::string_view(item.entry.name).substr(layerOfTensor(item.entry.name).size());
}

bool isPresentTensor(const Item& item)
{
    return item.tensor() && item.fate != Fate::ScaleApplied && item.fate != Fate::ReplacedPart;
}

bool isBiasName(std::string_view leaf)
{
    return leaf == "bias" || leaf.ends_with("_bias");
}

/// Indices are int64, and masks bool.
bool hasCodeType(const Tensor& tensor)
{
    const Category category = info(tensor.dtype).category;
    return isFloat8(tensor.dtype) || category == Category::Raw ||
           (category == Category::Integer && widthOf(tensor.dtype) < 8);
}

/// Any kind of weight; HQQ's, Marlin's, AQLM's, EXL3's and gpt-oss's.
bool isCodesName(std::string_view leaf)
{
    return leaf.ends_with("weight") || leaf.ends_with("_blocks") || leaf.ends_with("data") ||
           isOneOf(leaf, {"weight_packed", "W_q", "B", "codes", "trellis"});
}

struct LayerSigns {
    bool hasCodes = false;
    bool hasIntegerWeight = false;
    bool hasScale = false;
    /// bitsandbytes and HQQ may label their codes as floats, but have names that nothing else has.
    bool hasState = false;

    void add(std::string_view leaf, const Tensor& tensor)
    {
        hasState = hasState || leaf.contains("quant_state") || leaf.ends_with("absmax") ||
                   isOneOf(leaf, {"comfy_quant", "W_q"});
        if (isScaleName(leaf)) {
            // In a plain fp8 file, a norm's `scale` may be fp8 too.
            hasScale = hasScale || !isFloat8(tensor.dtype) || leaf != "scale";
        } else if (hasCodeType(tensor) && !isBiasName(leaf) && !leaf.contains("mask")) {
            hasCodes = true;
            hasIntegerWeight = hasIntegerWeight || (isCodesName(leaf) && !isFloat8(tensor.dtype));
        }
    }

    [[nodiscard]] bool isQuantized() const { return hasState || hasIntegerWeight || (hasCodes && hasScale); }
};

} // namespace

std::string_view layerOfTensor(std::string_view name)
{
    if (!name.contains("weight.") && !name.contains("_quantizer."))
        return withoutLastPart(name);
    for (std::size_t start = 0, dot = 0; (dot = name.find('.', start)) != std::string_view::npos; start = dot + 1) {
        if (const std::string_view part = name.substr(start, dot - start);
            part == "weight" || part.ends_with("_quantizer"))
            return name.substr(0, start);
    }
    return withoutLastPart(name);
}

bool isScaleName(std::string_view leaf)
{
    if (leaf.contains("scale_shift_table")) // a weight of many diffusion transformers
        return false;
    return std::ranges::any_of(std::array{"scale", "zero", "absmax", "amax", "quant_map", "codebook"},
                               [leaf](const char* word) { return leaf.contains(word); }) ||
           isOneOf(leaf, {"SCB", "s", "biases", "weight._shift"});
}

QuantizedLayers::QuantizedLayers(const std::vector<Item>& items)
{
    std::map<std::string_view, LayerSigns> signs;
    for (const Item& item : items) {
        if (!isPresentTensor(item))
            continue;
        const std::string_view leaf = leafInLayer(item);
        if (hasCodeType(*item.tensor()) || (leaf != "weight" && isScaleName(leaf)) || leaf == "W_q")
            signs[layerOfTensor(item.entry.name)].add(leaf, *item.tensor());
    }
    for (const auto& [layer, found] : signs) {
        if (found.isQuantized())
            m_layers.insert(layer);
    }
}

bool QuantizedLayers::contains(const Item& item) const
{
    return !m_layers.empty() && isPresentTensor(item) && m_layers.contains(layerOfTensor(item.entry.name)) &&
           !isBiasName(leafInLayer(item));
}

bool QuantizedLayers::isCodes(const Item& item) const
{
    return contains(item) && isCodesName(leafInLayer(item)) && !isScaleName(leafInLayer(item));
}

} // namespace tare
