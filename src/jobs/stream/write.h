#pragma once

#include "compute/floats.h"
#include "formats/crc.h"
#include "jobs/control.h"
#include "operations/blocks/encode.h"
#include "plan/plan.h"
#include "platform/file.h"

namespace tare {

/// What was seen while an output was written.
struct Written {
    /// Set if it stopped at a value that does not fit: the segments that were not yet known to fit.
    std::optional<std::vector<std::size_t>> unjudged;
    std::uint64_t bytes = 0;
    std::string sha256; ///< if the destination asked for it
    /// The segments in the file's order.
    std::vector<std::size_t> order;
    // By segment.
    std::vector<std::uint32_t> crcs;
    std::vector<ValueCounts> counts;
    /// For each segment that was encoded in blocks.
    std::map<std::size_t, EncodingError> errors;
};

/// Streams an output into `file`: reads, checks, casts, hashes and writes each chunk while it is in the cache.
/// The audit is that of all the job's outputs, since one entry of the input may fill several; the caller finishes it.
Written writeOutput(const Output& output, const File& file, CrcAudit& audit, JobControl& control);

/// The same, into anything that takes bytes in their order.
using Append = std::function<void(std::span<const char>)>;
Written writeOutput(const Output& output, const Append& append, CrcAudit& audit, JobControl& control);

} // namespace tare
