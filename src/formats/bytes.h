#pragma once

#include "base/error.h"
#include "checkpoint/source.h"

#include <algorithm>
#include <bit>

namespace tare {

static_assert(std::endian::native == std::endian::little, "tensor data is used as it lies in the file");

/// An unsigned little-endian number of up to eight bytes.
inline std::uint64_t littleEndian(std::string_view bytes)
{
    std::uint64_t value = 0;
    for (std::size_t at = bytes.size(); at-- > 0;)
        value = (value << 8U) | static_cast<unsigned char>(bytes[at]);
    return value;
}

inline void appendLittleEndian(std::string& out, std::uint64_t value, std::size_t width)
{
    for (std::size_t at = 0; at < width; ++at, value >>= 8U)
        out += static_cast<char>(value & 0xFFU);
}

/// The file ends `missing` bytes early, or at least that many if not `exact`.
Error cutShort(std::uint64_t missing, bool exact, std::size_t intactTensors, std::size_t allTensors);
/// The same, where the tensors cannot be counted.
Error cutShortByAtLeast(std::uint64_t missing);
/// The file ends before it has said what it holds.
Error cutShortInIndex();
Error severalCheckpoints();

/// Reads a source from front to back, through a buffer. Reading past the end throws cutShortInIndex().
class Cursor {
public:
    explicit Cursor(SourcePtr source, std::uint64_t position = 0) : m_source(std::move(source)), m_position(position) {}

    [[nodiscard]] std::uint64_t position() const { return m_position; }
    [[nodiscard]] std::uint64_t remaining() const { return m_source->size() - std::min(m_source->size(), m_position); }

    char byte()
    {
        if (m_position - m_bufferStart >= m_buffer.size())
            refill();
        return m_buffer[m_position++ - m_bufferStart];
    }
    std::uint64_t number(std::size_t width)
    {
        std::uint64_t value = 0;
        for (std::size_t at = 0; at < width; ++at)
            value |= std::uint64_t{static_cast<unsigned char>(byte())} << (8 * at);
        return value;
    }
    std::string take(std::uint64_t size);
    /// Steps over bytes without reading them, and returns them as a source.
    SourcePtr skip(std::uint64_t size);

private:
    void refill();

    SourcePtr m_source;
    std::uint64_t m_position;
    std::uint64_t m_bufferStart = 0;
    std::string m_buffer;
};

} // namespace tare
