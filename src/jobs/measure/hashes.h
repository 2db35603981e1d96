#pragma once

#include "jobs/control.h"
#include "platform/file.h"

namespace tare {

/// The hashes by which model sites and programs know a file, in lower-case hex.
struct FileHashes {
    std::string sha256;
    /// Of the 64 KiB that follow the first MiB. Empty for a file that ends before them.
    std::string autoV1;
    std::string autoV2;
    /// The SHA-256 of a safetensors file's bytes after its header, and its start. Empty for other formats.
    std::string dataSha256;
    std::string autoV3;
};

/// Reads one file, of any kind, once. Throws if it cannot, or if the file changes meanwhile.
FileHashes hashesOf(const Path& file, JobControl& control);

} // namespace tare
