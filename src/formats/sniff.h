#pragma once

#include "base/error.h"
#include "checkpoint/source.h"

namespace tare {

/// What a file's first bytes say it is.
enum class FileKind : std::uint8_t {
    Readable, ///< see formatOf()
              // What a failed download or save leaves behind.
    Empty,
    LfsPointer,
    WebPage,
    // Other things.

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

/// Says what a file that Tare cannot read is, and what to do.
Error explainUnreadable(FileKind kind);

// For the recognisers of formats.
bool startsWithAny(std::string_view head, std::initializer_list<std::string_view> starts);
bool isText(std::string_view head);
/// And without a byte order mark.
std::string_view withoutLeadingSpace(std::string_view text);

} // namespace tare
