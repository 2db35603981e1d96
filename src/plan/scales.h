#pragma once

#include "plan/anatomy.h"
#include "plan/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

/// Scaled fp8, in which a weight is its stored value times a scale.
namespace tare {

/// The metadata entry in which ComfyUI's files may declare their quantized layers, in place of a tensor for each.
inline constexpr const char* declarationsKey = "_quantization_metadata";
/// The last part of the name of such a tensor.
inline constexpr std::string_view declarationLeaf = "comfy_quant";
/// ComfyUI's older form has one of these for each component.
inline constexpr std::string_view oldMarkerLeaf = "scaled_fp8";

/// A scale of a layer, or a tensor that declares one.
bool belongsToScale(std::string_view name);

/// The output names of the chosen tensors that may mean something only with a scale, be that chosen or not.
std::vector<std::string> scaledNames(const std::vector<Item>& items);

/// Multiplies each scaled weight that is to be widened by its scale, and drops the scale and what declares it. Comes
/// before choosePrecisions(), which leaves the other scaled weights as they are.
void applyScales(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, Remarks& remarks, Tree& tree);

/// Gives a scale to each weight that choosePrecisions() casts to fp8, or else takes the cast back. Returns the scales
/// that it has yet to learn.
std::vector<ScaleRequest> addScales(std::vector<Item>& items, const Anatomy& anatomy, const Recipe& recipe,
                                    const Facts& facts, Remarks& remarks, Tree& tree);

/// What is cast to `dtype` in place of a weight that has this scale.
Scaling divisionOf(const Tensor& weight, float scale, DType dtype);

/// If the metadata's `declarations` no longer hold for the items, or `always`: declares each layer that is still
/// quantized in a tensor instead, and returns true.
bool moveDeclarations(std::vector<Item>& items, const Anatomy& anatomy, const std::string& declarations, bool always,
                      Tree& tree);

} // namespace tare
