#pragma once

#include "choice/choose.h"
#include "plan/convert/sharding.h"
#include "plan/facts.h"

namespace tare {

/// Lays a model out as `from_pretrained` expects it.

/// Sorts the written items into the folder's networks, each under the name that its loader looks for.
std::vector<Network> networksOfFolder(const Inputs& inputs, const Chosen& chosen, const Recipe& recipe,
                                      const Destination& folder);

/// Adds the files that come along, with configs that follow the weights. Returns the fate of every file.
std::vector<FileRow> addCompanions(Plan& plan, const Inputs& inputs, const std::vector<Network>& networks,
                                   Chosen& chosen, const Recipe& recipe, Facts& facts);

} // namespace tare
