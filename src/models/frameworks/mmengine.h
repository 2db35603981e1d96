#pragma once

#include "checkpoint/checkpoint.h"
#include "models/metric.h"

#include <map>

namespace tare {

/// The values that mmengine has logged at each validation so far, by metric. If the run chooses its best by some, only
/// those. Empty for any other file.
struct Validations {
    struct Series {
        std::string name;
        Tensor values;
        std::optional<bool> isBetterLow;
    };

    std::vector<Series> series;
    /// The last of them is of this very file. mmengine saves before it validates, and again only if that gave a new
    /// best.
    bool isLastOwn = false;
};

Validations validationsIn(const Node& root);

} // namespace tare
