#pragma once

#include "checkpoint/draft.h"

namespace tare {

/// Frames a draft's blocks in its format. It does no I/O and never goes back, so the file can be hashed as it is
/// written: begin(), then for each block in order() beforeBlock(), its data and afterBlock(), then end().
class Writer {
public:
    virtual ~Writer() = default;

    /// The draft's blocks, in the order in which the file holds them.
    [[nodiscard]] virtual const std::vector<std::size_t>& order() const = 0;
    virtual std::string begin() = 0;
    virtual std::string beforeBlock(std::size_t /*block*/) { return {}; }
    virtual std::string afterBlock(std::uint32_t /*crc*/) { return {}; }
    virtual std::string end() { return {}; }
};

/// The draft must outlive the writer.
std::unique_ptr<Writer> makeWriter(const Draft& draft);

/// The exact size of the file.
std::uint64_t fileSizeOf(const Draft& draft);

} // namespace tare
