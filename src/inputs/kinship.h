#pragma once

#include "inputs/discover.h"

namespace tare {

/// What a file that has the name of an input's output is to that input.
enum class Kinship : std::uint8_t {
    Current,   ///< made from it as it is now: by its label, or since each of its tensors has the input's values
    Stale,     ///< by its label, made from an earlier state of it
    Lookalike, ///< the same network with other values, and older: a stale output without its label, or another model
    Stranger,  ///< another model
    Unknown,   ///< one of the two does not open
};

/// `existing` is a file, an index or a lone shard. Of a large tensor, only the start, the middle and the end are read.
Kinship kinshipOf(const Path& existing, const Path& input);

} // namespace tare
