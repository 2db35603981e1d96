#pragma once

#include "formats/salvage.h"
#include "formats/zip/zipdirectory.h"

#include <set>

namespace tare {

/// What is left of a zip archive.
struct ZipRemains {
    /// The entries whose data matches a CRC that the file records for them.
    ZipDirectory sound;
    /// The other names that it has.
    std::set<std::string> corrupt;
    /// The stored entry in which the file ends, if it does: only its name and its offset are known.
    std::optional<ZipEntry> last;
    bool isCutShort = false;
};

/// Needs neither the directory nor any one header: an entry is described up to three times, and one will do.
ZipRemains salvageZip(const SourcePtr& file, const Salvage& salvage);

} // namespace tare
