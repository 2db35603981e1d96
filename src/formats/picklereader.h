#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/bytes.h"

namespace tare {

struct Pickle {
    Node* root = nullptr;
    /// Its Persistent nodes, for the container to resolve.
    std::vector<Node*> references;
    /// It made the nodes with ids from `firstNode` to before `endNode`.
    std::size_t firstNode = 0;
    std::size_t endNode = 0;
};

/// Reads one pickle of any protocol into the checkpoint's tree, and notes its globals. Calls are recorded, never
/// made. The cursor ends up behind the pickle.
Pickle readPickle(Cursor& cursor, Checkpoint& checkpoint);

} // namespace tare
