#pragma once

#include "jobs/stream/write.h"

namespace tare {

/// What an output must read back as. It refers to neither the plan nor the input, so those can be freed first.
struct Expectation {
    struct Segment {
        SharedString name; ///< of a tensor in it
        std::uint64_t bytes = 0;
        std::uint32_t crc = 0;
    };
    struct Entry {
        SharedString path;
        /// Without a storage.
        Tensor tensor;
        /// Its place in `segments`; none for a sparse or meta tensor, whose parts have no paths.
        std::optional<std::size_t> segment;
    };

    Path shownAs;
    std::uint64_t bytes = 0;
    Metadata metadata;
    TypedMetadata typedMetadata;
    std::vector<Segment> segments; ///< in the file's order
    std::vector<Entry> entries;    ///< by path
    /// It is its one segment, and no checkpoint.
    bool isPlainBytes = false;
};

Expectation expectationOf(const Output& output, const Written& written);

/// Opens the file with the ordinary reader, and throws unless it holds the expected names, dtypes, shapes
/// and data.
void verifyOutput(const SourcePtr& file, const Expectation& expected, JobControl& control);

/// Throws unless each source, one for each expected segment, has that segment's size and CRC.
void verifySegments(const std::vector<SourcePtr>& found, const Expectation& expected, JobControl& control);
Error mismatch(const Expectation& expected, const std::string& detail);

} // namespace tare
