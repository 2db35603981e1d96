#pragma once

#include "formats/format.h"
#include "plan/destination.h"

namespace tare {

/// The names that the two scripts give their outputs, odd ones too: callers look for them.
Destination cleanDestination(const std::filesystem::path& input, const std::filesystem::path& output,
                             const Format* format);
Destination convertSdDestination(const std::filesystem::path& input, const std::string& suffix, const Format* format);

} // namespace tare
