#pragma once

#include "formats/salvage.h"

#include <map>

namespace tare {

/// What one record of a zip says about an entry's data.
struct ZipClaim {
    std::uint64_t storedSize = 0;
    std::uint64_t size = 0;
    std::uint32_t crc = 0;
    bool deflated = false;

    auto operator<=>(const ZipClaim&) const = default;
};

/// Everything in a file that looks like a record of its zip archive. Any of it may be damaged.
struct ZipMarks {
    struct Local {
        std::string name;
        std::uint64_t dataOffset = 0;
        bool deflated = false;
        /// From the header itself, or from a descriptor at the distance that it states.
        std::vector<ZipClaim> claims;
    };
    struct Central {
        std::string name;
        std::uint64_t headerOffset = 0;
        ZipClaim claim;
    };

    std::map<std::uint64_t, Local> locals; ///< by where each starts
    std::vector<Central> centrals;
    /// By where the data that each describes would start.
    std::multimap<std::uint64_t, ZipClaim> descriptors;
};

/// Searches the whole file, and leaves out the records of archives that lie in its data.
ZipMarks findZipMarks(const Source& file, const Salvage& salvage);

} // namespace tare
