#pragma once

#include "base/remarks.h"
#include "choice/choice.h"
#include "choice/items.h"
#include "models/anatomy.h"

/// The steps of a conversion that concern the parts of a diffusion model.
namespace tare {

/// One for each entry, under its own name.
std::vector<Item> itemsFor(const std::vector<Entry>& entries, const Anatomy& anatomy);

/// Drops each part that the choice replaces, and adds the same part of another file under this model's names.
void replaceParts(std::vector<Item>& items, const Anatomy& anatomy, const Choice& choice,
                  std::span<const Checkpoint* const> donors, Remarks& remarks, Tree& tree);

/// Drops what the choice removes or does not extract, and takes the prefix off what it extracts.
void chooseParts(std::vector<Item>& items, const Anatomy& anatomy, const Choice& choice, Remarks& remarks);

Text lacksPart(Component part);

} // namespace tare
