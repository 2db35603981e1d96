#pragma once

#include "checkpoint/value.h"

namespace tare {

struct ValueSurvey {
    /// Whether PyTorch's safe loader reads it back.
    bool isLoadable = true;
    /// The tensors in it, those that sparse and quantized ones are made of included.
    std::vector<const Node*> tensors;
};

/// `extraClass` is one more global to accept.
ValueSurvey surveyValue(const Node& value, std::string_view extraClass = {});

} // namespace tare
