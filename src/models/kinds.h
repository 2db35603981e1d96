#pragma once

#include "models/statedict.h"

/// Names a model and its framework for the user. Nothing that Tare writes depends on these.
namespace tare {

Text kindOf(const StateDict& weights);
/// Empty if unknown.
std::string_view frameworkOf(const Node& root);

} // namespace tare
