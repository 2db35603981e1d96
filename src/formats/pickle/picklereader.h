#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/bytes.h"
#include "formats/pickle/opcodes.h"

#include <functional>

namespace tare {

struct Pickle {
    Node* root = nullptr;
    /// Its Persistent nodes, for the container to resolve.
    std::vector<Node*> references;
    /// It made the nodes with ids from `firstNode` to before `endNode`.
    std::size_t firstNode = 0;
    std::size_t endNode = 0;
};

/// The reader's state after one opcode.
struct PickleStep {
    Op op = Op::Stop;
    std::uint64_t end = 0;     ///< of the opcode's bytes
    std::size_t stackSize = 0; ///< marks included
    std::uint64_t memo = 0;    ///< the entry that was last put or got
    const Node* top = nullptr;
};
using PickleObserver = std::function<void(const PickleStep&)>;

/// Reads one pickle of any protocol into the checkpoint's tree, and notes its globals. Calls are recorded, never
/// made. The cursor ends up behind the pickle.
Pickle readPickle(Cursor& cursor, Checkpoint& checkpoint, const PickleObserver& observe = {});

/// Gives a smaller value that is to stand for a finished object, or nothing.
using PicklePacker = std::function<std::optional<Node::Value>(const Node& object)>;
/// For a pickle with millions of small objects. What a packed one was made of is freed, so node ids follow no opcodes.
Pickle readPackedPickle(Cursor& cursor, Checkpoint& checkpoint, const PicklePacker& pack);

} // namespace tare
