#pragma once

#include "choice/items.h"

namespace tare {

/// A training module keeps its network in an attribute, whose name then stands before all others: `net.`.

struct Wrapper {
    /// With its dot. Empty if there is none.
    std::string prefix;
    /// What follows it are the names of a model of transformers.
    bool holdsWholeModel = false;
};

/// That of the written items' new names.
Wrapper wrapperOf(const std::vector<Item>& items);

} // namespace tare
