#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "platform/file.h"

namespace tare {

/// A file as it was when it was opened.
struct InputFile {
    Path path;
    FileStamp stamp;
    bool operator==(const InputFile&) const = default;
};

/// A checkpoint on disk, and every file that it is read from.
struct Input {
    Checkpoint checkpoint;
    std::vector<InputFile> files;
};

class Salvage;

/// Opens a file, a shard index, or a folder that is one model. A folder gives the model that its loader would take.
std::unique_ptr<const Input> openInput(const Path& path, Salvage* salvage = nullptr);
/// The bytes of one file, of any kind. It is added to `opened`.
SourcePtr openFile(const Path& path, std::vector<InputFile>* opened = nullptr);

/// Throws if one of the files has been written to or replaced.
void requireUnchanged(const std::vector<InputFile>& files);

/// The files that make `folder` a model: shard indexes, and the metadata of a distributed checkpoint.
std::vector<Path> modelIndexesIn(const Path& folder);
/// The files in its folder that one of those refers to, as far as that can be told.
std::vector<Path> filesOfModel(const Path& index);

FileKind sniffFile(const Path& path);
/// Null if Tare cannot read it, or cannot open it.
const Format* formatOfFile(const Path& path);

} // namespace tare
