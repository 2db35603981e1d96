#pragma once

#include "plan/folder/companions.h"
#include "plan/recipe.h"

namespace tare {

/// Takes paths and tokens out of the files of settings that come along, and out of the model card.
void dropPrivateSettings(std::map<std::string, Companions::File>& files, const Recipe& recipe, Remarks& remarks);

} // namespace tare
