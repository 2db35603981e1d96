#pragma once

#include "checkpoint/value.h"

namespace tare {

/// A sparse tensor of any layout, from the arguments of `_rebuild_sparse_tensor`. Its storage reads as the dense
/// values, in bounded memory.
Tensor sparseTensor(const Node* arguments);

} // namespace tare
