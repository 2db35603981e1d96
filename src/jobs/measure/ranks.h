#pragma once

#include "base/error.h"
#include "platform/file.h"

#include <optional>

namespace tare {

/// Set if a file's name, and those beside it, show that it is one shard or one rank of a model.
std::optional<Error> namedAsPart(const Path& file);

} // namespace tare
