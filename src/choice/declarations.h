#pragma once

#include "choice/choose.h"

/// How ComfyUI's files say which layers are quantized.
namespace tare {

/// A new tensor in the module of `weight`.
Item besides(const Item& weight, std::string_view leaf, const Node* node);
/// The tensor that declares a layer as quantized, under the name `declarationLeaf`.
const Node* addDeclaration(const std::string& json, Tree& tree);

/// If the metadata's `declarations` no longer hold for the items, or `always`: declares each layer that is still
/// quantized in a tensor instead, and returns true.
bool moveDeclarations(std::vector<Item>& items, const Anatomy& anatomy, const std::string& declarations, bool always,
                      Tree& tree);
/// The same, and then takes them out of `metadata`.
void declareInTensors(Chosen& chosen, Metadata& metadata, bool always);

} // namespace tare
