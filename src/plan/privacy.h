#pragma once

#include "checkpoint/text.h"

namespace tare {

/// What a metadata entry may reveal that its author would not publish, as a sentence. Empty if nothing is seen.
Text whatItReveals(std::string_view key, std::string_view value);

} // namespace tare
