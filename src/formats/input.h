#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/folder/foldermodel.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "platform/file.h"
#include "platform/folder.h"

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
    /// Set if it was found in a folder or an archive; and then for an archive, the folder in that.
    std::optional<FolderModel> model;
    std::optional<Directory> archived;
};

class Salvage;

/// Opens a file, a shard index, an archive, or a folder that is one model. Among an archive's models, `weights`
/// chooses, as Choice::weights.
std::unique_ptr<const Input> openInput(const Path& path, const std::optional<std::string>& weights = {},
                                       Salvage* salvage = nullptr);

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

/// Each file that it opens is added to `opened`.
Opener openerAt(const Path& folder, std::vector<InputFile>* opened = nullptr);

Directory directoryAt(const Path& folder);
Directory directoryOf(const Path& folder, const std::vector<FolderEntry>& entries);

/// For a model's folder, the first file of its weights. Any other path is its own.
Path headOfModel(const Path& path);

} // namespace tare
