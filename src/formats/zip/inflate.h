#pragma once

#include "checkpoint/source.h"

namespace tare {

/// A raw deflate stream that expands to `size` bytes. Reading forwards is cheap; reading backwards starts at a kept
/// place.
SourcePtr inflated(SourcePtr compressed, std::uint64_t size);

std::string startOfGzip(const Source& file, std::size_t most);

/// A gzip file does not record a size past 4 GiB, so this unpacks it once, and checks its CRC on the way.
SourcePtr gunzipped(SourcePtr file);

} // namespace tare
