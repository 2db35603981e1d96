#pragma once

#include "checkpoint/source.h"

namespace tare {

/// A raw deflate stream that expands to `size` bytes. Reading forwards is cheap; reading backwards starts over.
SourcePtr inflated(SourcePtr compressed, std::uint64_t size);

} // namespace tare
