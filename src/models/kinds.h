#pragma once

#include "models/statedict.h"

/// Names a model for the user. Nothing that Tare writes depends on it.
namespace tare {

Text kindOf(const StateDict& weights);
} // namespace tare
