#pragma once

#include "checkpoint/error.h"
#include "checkpoint/source.h"

namespace tare {

/// What a file's first bytes say it is.
enum class FileKind : std::uint8_t {
    // Tare has a reader for these.
    Zip,
    Legacy,
    Tar,
    Pickle,
    Safetensors,
    ShardIndex,
    // What a failed download or save leaves behind.
    Empty,
    LfsPointer,
    WebPage,
    // Other things.
    Gguf,
    Onnx,
    Hdf5,
    Flax,
    NumPy,
    Compressed,
    AppleDouble,
    PlainText,
    Unknown,
};

FileKind sniff(const Source& file);

constexpr bool isReadable(FileKind kind)
{
    return kind <= FileKind::ShardIndex;
}

/// Says what a file that Tare cannot read is, and what to do.
Error explainUnreadable(FileKind kind);

} // namespace tare
