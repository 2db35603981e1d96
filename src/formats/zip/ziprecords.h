#pragma once

#include "formats/bytes.h"

#include <algorithm>

/// The layout of a zip's records, for the reader, the salvager and the writer.
namespace tare {

inline constexpr std::string_view localSignature = "PK\x03\x04";
inline constexpr std::string_view descriptorSignature = "PK\x07\x08";
inline constexpr std::string_view centralSignature = "PK\x01\x02";
inline constexpr std::string_view endSignature = "PK\x05\x06";

inline constexpr std::uint64_t localHeaderBytes = 30;
inline constexpr std::uint64_t centralHeaderBytes = 46;
inline constexpr std::uint64_t endRecordBytes = 22;
inline constexpr std::uint64_t largestDescriptor = 24;

inline constexpr std::uint64_t deflateMethod = 8;
/// Stands for a number that is in the zip64 field.
inline constexpr std::uint64_t inZip64 = 0xFFFFFFFF;

/// A record's bytes. Fields past their end read as zero.
struct ZipFields {
    std::string bytes;

    [[nodiscard]] std::uint64_t operator()(std::size_t offset, std::size_t width) const
    {
        return littleEndian(std::string_view(bytes).substr(std::min(offset, bytes.size()), width));
    }
    [[nodiscard]] std::uint32_t crc(std::size_t offset) const { return static_cast<std::uint32_t>((*this)(offset, 4)); }
};

/// Among a header's `extra` fields, the zip64 one holds, in order, those numbers that did not fit their own.
inline void widenFrom(const ZipFields& extra, std::initializer_list<std::uint64_t*> numbers)
{
    std::size_t at = 0;
    while (at < extra.bytes.size() && extra(at, 2) != 1)
        at += 4 + extra(at + 2, 2);
    for (at += 4; std::uint64_t* number : numbers) {
        if (*number == inZip64 && at < extra.bytes.size()) {
            *number = extra(at, 8);
            at += 8;
        }
    }
}

} // namespace tare
