#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// The header's length comes first, in this many bytes.
inline constexpr std::uint64_t safetensorsLengthBytes = 8;

struct SafetensorsHeader {
    struct Entry {
        std::string name;
        DType dtype = DType::Float32;
        Shape shape;
        /// From the start of the data.
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
    };

    std::vector<Entry> entries;
    Metadata metadata;
};

/// Throws unless each entry is sound by itself and has a name of its own.
SafetensorsHeader parseSafetensorsHeader(std::string text);

} // namespace tare
