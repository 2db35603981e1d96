#pragma once

#include "base/text.h"
#include "checkpoint/value.h"

#include <string_view>

namespace tare {

/// Whether an entry holds an access token, or a path on the computer that made the file.
bool holdsSecret(std::string_view key, std::string_view value);
/// The same for a pickled value, at any depth.
bool holdsSecret(std::string_view key, const Node& value);

/// What a metadata entry may reveal that its author would not publish, as a sentence. Empty if nothing is seen.
Text whatItReveals(std::string_view key, std::string_view value);

} // namespace tare
