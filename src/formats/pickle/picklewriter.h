#pragma once

#include "checkpoint/draft.h"

namespace tare {

/// The draft's values as a protocol 2 pickle, the only kind that PyTorch's safe loader reads. Block N is referred
/// to as the storage with key "N".
std::string writePickle(const Draft& draft);

/// The opcodes that push one placed tensor, global or zip-style reference to a storage. They do not use the memo, so
/// they can stand in any pickle.
std::string writePickleFragment(const Draft& draft, const Node& node);

} // namespace tare
