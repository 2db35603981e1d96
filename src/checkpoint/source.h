#pragma once

#include "base/sharedstring.h"

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace tare {

class Kernels;
class Source;

/// A checksum that a file records for one of its sources.
struct RecordedCrc {
    std::uint32_t crc = 0;
    SharedString file;
    std::string entry;
};

/// Follows a read through every layer of sources, so that a job can cancel it and check what it touches.
class ReadContext {
public:
    virtual ~ReadContext() = default;
    /// Throws to stop the read.
    virtual void poll() const {}

    /// What computed tensors are worked out with. Null for the CPU.
    [[nodiscard]] virtual const Kernels* kernels() const { return nullptr; }
    /// Called with each range that is read from a source that has a recorded checksum.
    virtual void saw(const Source& /*source*/, const RecordedCrc& /*recorded*/, std::uint64_t /*offset*/,
                     std::span<const char> /*bytes*/) const
    {
    }
};

/// Anything that reads byte ranges: a file, part of one, a deflated entry, chunks put together. Thread-safe.
class Source {
public:
    explicit Source(std::uint64_t size) : m_size(size) {}
    virtual ~Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    [[nodiscard]] std::uint64_t size() const { return m_size; }
    /// What it takes in the file, where that differs from what it reads as.
    [[nodiscard]] virtual std::uint64_t storedSize() const { return m_size; }

    /// Fills `out` or throws.
    void read(std::uint64_t offset, std::span<char> out, const ReadContext& context = {}) const;
    /// Up to `most` bytes; fewer at the end.
    [[nodiscard]] std::string peek(std::uint64_t offset, std::uint64_t most) const;

private:
    /// The range is not empty and lies inside the source.
    virtual void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const = 0;

    std::uint64_t m_size;
};

using SourcePtr = std::shared_ptr<const Source>;

SourcePtr memorySource(std::string bytes);
/// Throws if the range does not lie inside `whole`.
SourcePtr sliceOf(SourcePtr whole, std::uint64_t offset, std::uint64_t size);
/// The same bytes, with each read shown to the ReadContext.
SourcePtr withRecordedCrc(SourcePtr source, RecordedCrc recorded);

} // namespace tare
