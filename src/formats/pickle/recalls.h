#pragma once

#include "formats/bytes.h"

#include <unordered_set>

namespace tare {

/// The entries of its memo that the pickle at the cursor ever reads, which are few of those that it writes. If it is
/// malformed, those up to there.
std::unordered_set<std::uint64_t> recalledEntries(Cursor cursor);

} // namespace tare
