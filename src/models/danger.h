#pragma once

#include "base/remarks.h"
#include "checkpoint/checkpoint.h"

namespace tare {

/// What the user should know about a file whatever is done with it.
Remarks remarksAbout(const Checkpoint& checkpoint);
/// Set if its pickle names a call that is known to run programs or reach files.
std::optional<Error> dangerIn(const Checkpoint& checkpoint);

} // namespace tare
