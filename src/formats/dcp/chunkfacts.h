#pragma once

#include "base/error.h"
#include "checkpoint/value.h"

namespace tare {

/// What a distributed checkpoint's metadata says in each of the three objects that it has for every chunk. As trees,
/// those of 512 ranks would take gigabytes, so they are packed as they are read.
struct ChunkFacts {
    /// The tensor's, in an index; the file's, in a place.
    std::string name;
    /// In the tensor; for a place, in the file.
    Shape start;
    Shape size;
    /// A place whose bytes are compressed or the like.
    bool isTransformed = false;
};

/// Of such an object, packed or not. Throws for anything else.
ChunkFacts chunkFactsOf(const Node& node);
/// A PicklePacker.
std::optional<Node::Value> packChunkFacts(const Node& object);

Error malformedMetadata();

} // namespace tare
