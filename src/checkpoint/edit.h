#pragma once

#include "checkpoint/paths.h"

#include <map>
#include <set>

namespace tare {

/// Changes to a checkpoint's own pickle. Whatever they do not name stays as it is, opcode for opcode.
struct Edit {
    /// By the "module.name" that is replaced.
    std::map<std::string, Global> renamed;
    std::set<Slot> removed;
    /// None takes the place of each, wherever it is used.
    std::set<const Node*> blanked;
    /// Turns a legacy file into a zip.
    bool asZip = false;
};

} // namespace tare
