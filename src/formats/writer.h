#pragma once

#include "checkpoint/draft.h"

namespace tare {

/// Frames a draft's segments in its format. It does no I/O and never goes back, so the file can be hashed as it is
/// written: begin(), then for each segment in order() beforeSegment(), its data and afterSegment(), then end().
class Writer {
public:
    virtual ~Writer() = default;

    /// The draft's segments, in the order in which the file holds them.
    [[nodiscard]] virtual const std::vector<std::size_t>& order() const = 0;
    virtual std::string begin() = 0;
    virtual std::string beforeSegment(std::size_t /*segment*/) { return {}; }
    virtual std::string afterSegment(std::uint32_t /*crc*/) { return {}; }
    virtual std::string end() { return {}; }
};

/// The draft must outlive the writer.
std::unique_ptr<Writer> makeWriter(const Draft& draft);

/// The exact size of the file.
std::uint64_t fileSizeOf(const Draft& draft);

} // namespace tare
