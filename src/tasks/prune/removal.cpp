#include "tasks/prune/removal.h"

#include "inputs/runs/runscan.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

#include <algorithm>

namespace tare {
namespace {

void requireSameFile(const Path& path, const std::optional<FileId>& planned)
{
    if (const auto stamp = stampOf(path); !stamp || stamp->id != planned)
        throw changedSinceSeen(path);
}

void removeEmptyFolders(const RunFile& file)
{
    std::ranges::for_each(file.subfolders, tryToRemove);
    if (file.isFolder)
        tryToRemove(file.path);
}

/// Qt shortens `link/..` as text, and cannot spell a name that is not UTF-8. Either would name another file.
void trashOne(const Path& path, const std::optional<FileId>& planned)
{
    const Path real = std::filesystem::canonical(std::filesystem::absolute(path).parent_path()) / path.filename();
    QFile file(real);
    if (file.filesystemFileName() != real) {
        throw Error(Error::Code::Io, Text::tr("Its path is not valid text, which the trash needs, so it stays."),
                    Text::tr("Rename its folder, or delete it without the trash."));
    }
    requireSameFile(real, planned);
    if (!file.moveToTrash()) {
        throw Error(Error::Code::Io,
                    Text::tr("It cannot be moved to the trash (%1), and stays.").with(file.errorString().toStdString()),
                    Text::tr("Its disk may have no trash. To free the space, delete it without the trash."));
    }
}

} // namespace

bool isUnchanged(const RunFile& file)
{
    // Removing one name of a file moves the change time of its others, so that counts only where there is one name.
    const auto isSame = [](const RunFile::Content& then, RunFile::Content now) {
        if (then.names != 1)
            now.stamp.changedNs = then.stamp.changedNs;
        return then.path == now.path && then.stamp == now.stamp;
    };
    const RunFile now = runFileAt(entryAt(file.path));
    return now.isLink == file.isLink && now.id == file.id && now.foreign == file.foreign &&
           std::ranges::equal(file.contents, now.contents, isSame);
}

void removeForGood(const RunFile& file)
{
    for (const RunFile::Content& content : file.contents) {
        requireSameFile(content.path, content.stamp.id);
        removeFile(content.path);
    }
    removeEmptyFolders(file);
}

void moveToTrash(const RunFile& file)
{
    // A new account lacks the folder in which Qt would make the trash.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    if (file.foreign.empty()) {
        trashOne(file.path, file.id);
        return;
    }
    for (const RunFile::Content& content : file.contents)
        trashOne(content.path, content.stamp.id);
    removeEmptyFolders(file);
}

std::uint64_t requireTrashHolds(const Run& run, std::optional<std::uint64_t> room, std::uint64_t bytesBefore)
{
    std::uint64_t bytes = bytesBefore;
    for (const RunFile& file : run.files)
        bytes += file.isTicked ? file.bytes() : 0;
    if (room && bytes > std::max(*room, bytesBefore)) {
        throw Error(Error::Code::Io,
                    Text::tr("The trash would have to take %1, but keeps only %2 more before it deletes for good.")
                        .with(formatBytes(bytes), formatBytes(*room)),
                    Text::tr("Empty the trash or allow it more space, or delete without the trash."),
                    run.folder.string());
    }
    return bytes;
}

} // namespace tare
