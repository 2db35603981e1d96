#pragma once

#include "plan/items.h"
#include "plan/recipe.h"

namespace tare {

/// Drops the entries that the output cannot hold and that a model can do without. Throws for a tensor that it
/// cannot hold: weights are never left out.
void keepStorable(std::vector<Item>& items, const Checkpoint& checkpoint, const Recipe& recipe, Remarks& remarks);

struct ValueSurvey {
    /// Whether PyTorch's safe loader reads it back.
    bool isLoadable = true;
    /// The tensors in it, those that sparse and quantized ones are made of included.
    std::vector<const Node*> tensors;
};

/// `extraClass` is one more global to accept.
ValueSurvey surveyValue(const Node& value, std::string_view extraClass = {});

} // namespace tare
