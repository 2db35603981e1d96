#pragma once

#include "formats/zip/ziprecords.h"

#include <optional>
#include <vector>

namespace tare {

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
    /// As a patch, as strongly encrypted, or as a folder when it is none. Tare reads it all the same; PyTorch does not.
    bool isMarkedWrongly = false;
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
SourcePtr openZipEntry(const SourcePtr& file, const ZipEntry& entry, const SharedString& fileName);

} // namespace tare
