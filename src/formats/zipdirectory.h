#pragma once

#include "checkpoint/source.h"

#include <optional>
#include <string_view>
#include <vector>

namespace tare {

inline constexpr std::string_view localSignature = "PK\x03\x04";
inline constexpr std::string_view descriptorSignature = "PK\x07\x08";
inline constexpr std::string_view centralSignature = "PK\x01\x02";
inline constexpr std::string_view endSignature = "PK\x05\x06";

inline constexpr std::uint64_t localHeaderBytes = 30;
inline constexpr std::uint64_t centralHeaderBytes = 46;
inline constexpr std::uint64_t endRecordBytes = 22;
inline constexpr std::uint64_t largestDescriptor = 24;

struct ZipEntry {
    std::string name;
    std::uint64_t dataOffset = 0;
    std::uint64_t storedSize = 0;
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    bool deflated = false;
    /// False if it is encrypted, or compressed in another way.
    bool readable = true;
    /// Where its own header repeats the name.
    std::uint64_t nameOffset = 0;
};

struct ZipDirectory {
    std::vector<ZipEntry> entries;
    /// The bytes of the file that belong to no entry, header or directory, at least.
    std::uint64_t strayBytes = 0;
};

/// Where an entry's data starts, by the lengths in the local header at `header`. Those past the end count as zero.
std::uint64_t dataOffsetAfter(const Source& file, std::uint64_t header);

/// Nothing if the file has no directory that can be read.
std::optional<ZipDirectory> readZipDirectory(const SourcePtr& file);
/// Whether every entry can be read and has the same name in the directory as in its own header. Tare needs that only of
/// the entries that it uses, but PyTorch stumbles over any.
bool isSoundZip(const SourcePtr& file);

/// An entry's content. `fileName` is for the error about a wrong CRC.
SourcePtr openZipEntry(const SourcePtr& file, const ZipEntry& entry, const std::string& fileName);

} // namespace tare
