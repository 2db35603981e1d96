#pragma once

#include "tasks/library/library.h"

namespace tare {

/// Finds the models under the given paths, and reads their indexes and sidecars, on several threads. Each is shown to
/// `onModel` as soon as it is read, on one of those.
Library listModels(const std::vector<Path>& given, JobControl& control,
                   const std::function<void(const LibraryModel&)>& onModel = {});

} // namespace tare
