#pragma once

#include "formats/input.h"
#include "models/identity.h"

namespace tare {

/// Set if a flat safetensors file under the input's stem would not do for whatever uses the input. Links to it are
/// for LinkWatch to find.
std::optional<Error> obstacleToReplacing(const Input& input);

/// It lies among a trainer's checkpoints, or in a model's folder under the name that loaders look for.
bool isPartOfFolder(const Path& file);

/// A second name of the file would keep its bytes, and a link would lose its target. `link` is one that is known.
std::optional<Error> obstacleInLinks(const Path& file, const std::optional<Path>& link);

} // namespace tare
