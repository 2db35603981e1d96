#pragma once

#include "plan/anatomy.h"
#include "plan/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

/// The steps of a conversion that concern the parts of a diffusion model.
namespace tare {

/// One for each entry, under its own name.
std::vector<Item> itemsFor(const std::vector<Entry>& entries, const Anatomy& anatomy);

/// Drops each part that the recipe replaces, and adds the same part of another file under this model's names.
void replaceParts(std::vector<Item>& items, const Anatomy& anatomy, const Recipe& recipe, const Facts& facts,
                  Remarks& remarks, Tree& tree);

/// Drops what the recipe removes or does not extract, and takes the prefix off what it extracts.
void chooseParts(std::vector<Item>& items, const Anatomy& anatomy, const Recipe& recipe, Remarks& remarks);

/// Warns of broken CLIP position ids, or restores them. Returns the tensors whose values it has yet to learn.
std::vector<const Node*> checkPositionIds(std::vector<Item>& items, const Recipe& recipe, const Facts& facts,
                                          Remarks& remarks, Tree& tree);

} // namespace tare
