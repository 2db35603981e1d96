#pragma once

#include "models/models.h"

namespace tare {

/// What a file holds beside tensors: the step, a score, settings, labels.
struct OtherEntries {
    struct Row {
        std::string path;
        /// Much as Python prints it, and cut short.
        std::string value;
        bool holdsSecret = false;
    };
    /// The outer ones first. Optimizer state is left out.
    std::vector<Row> rows;
    /// How many more there are.
    std::size_t unlisted = 0;
};

OtherEntries otherEntriesOf(const Checkpoint& checkpoint, const Contents& contents);

} // namespace tare
