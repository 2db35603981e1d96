#pragma once

#include "checkpoint/draft.h"

namespace tare {

/// The draft's values as a protocol 2 pickle, the only kind that PyTorch's safe loader reads. Block N is referred
/// to as the storage with key "N".
std::string writePickle(const Draft& draft);

} // namespace tare
