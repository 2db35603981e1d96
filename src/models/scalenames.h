#pragma once

#include <string>
#include <string_view>

/// The names of scaled fp8, in which a weight is its stored value times a scale.
namespace tare {

/// The metadata entry in which ComfyUI's files may declare their quantized layers, in place of a tensor for each.
inline constexpr const char* declarationsKey = "_quantization_metadata";
/// The last part of the name of such a tensor.
inline constexpr std::string_view declarationLeaf = "comfy_quant";
/// ComfyUI's older form has one of these for each component.
inline constexpr std::string_view oldMarkerLeaf = "scaled_fp8";

/// A scale of a layer, or a tensor that declares one.
bool belongsToScale(std::string_view name);

/// ComfyUI's name, its older one, or DeepSeek's. In spite of its name, the last multiplies too.
bool isWeightScale(std::string_view leaf);

/// With its dot.
std::string layerNameOf(std::string_view name);

} // namespace tare
