#pragma once

#include "formats/input.h"
#include "jobs/control.h"

namespace tare {

struct HashVerdict {
    /// Each file has a hash, and matches it.
    bool isVerified = false;
    /// It is one file, and matches the hash in its name.
    bool matchesName = false;
    std::vector<Error> faults;
};

/// Reads each file whose name or metadata promises a hash, and no other. `metadata` is that of them all.
HashVerdict checkPromisedHashes(const std::vector<InputFile>& files, const Metadata& metadata, JobControl& control);

} // namespace tare
