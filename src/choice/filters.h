#pragma once

#include "base/remarks.h"
#include "choice/choice.h"
#include "choice/items.h"

/// The steps of a conversion that leave entries out by their names.
namespace tare {

/// Drops training state and what the choice's patterns leave out. Throws if no tensor is left.
void filterItems(std::vector<Item>& items, const Choice& choice, Remarks& remarks);

/// Takes back each filter that parts a chosen quantized weight from its scales. Returns whether there was one.
bool restoreScales(std::vector<Item>& items);

/// A quantized weight needs its scales, and a LoRA its alpha. Those that `include` passes over are taken along; an
/// `exclude` or a rename that parts them is refused.
void keepLayersWhole(std::vector<Item>& items, const Choice& choice, Remarks& remarks);

/// For a removal that finds nothing: `name` is its pattern or its part.
void remarkOnIdleRemoval(const Choice& choice, const std::string& name, Text cause, Remarks& remarks);
Text matchesNoName(std::string_view option, const std::string& pattern);

} // namespace tare
