#pragma once

#include "checkpoint/source.h"
#include "formats/pickle/writtenmemo.h"

#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace tare {

/// Nodes are named by their number, counted from the first that reading the pickle makes.
struct PickleChanges {
    /// Entries of dicts and lists: the container, and the position in it.
    std::set<std::pair<std::size_t, std::size_t>> removed;
    /// The opcodes that push a value to take a node's place, if one does. They go into the pickle at once.
    std::function<std::optional<std::string>(std::size_t node, WrittenMemo&)> replacementOf;
};

struct EditedPickle {
    /// Its long strings are still read from the original.
    SourcePtr bytes;
    /// The references to storages and classes that are left in it.
    std::vector<std::size_t> references;
};

/// Works on the opcodes, so the protocol stays, and so does anything that the value tree does not record. A value that
/// a removed entry defined, and that is used later, moves to its first remaining use.
EditedPickle editPickle(const SourcePtr& pickle, const PickleChanges& changes);

} // namespace tare
