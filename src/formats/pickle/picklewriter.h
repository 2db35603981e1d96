#pragma once

#include "checkpoint/draft.h"
#include "formats/pickle/writtenmemo.h"

namespace tare {

/// The draft's values as a protocol 2 pickle, the only kind that PyTorch's safe loader reads. Block N is referred
/// to as the storage with key "N".
std::string writePickle(const Draft& draft);

/// The opcodes that push one placed tensor, global or zip-style reference to a storage, for an edited pickle. Only the
/// constants of a tensor use the memo.
std::string writePickleFragment(const Draft& draft, const Node& node, WrittenMemo& memo);

} // namespace tare
