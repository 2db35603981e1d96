#include "tasks/prune/removal.h"

#include "inputs/runs/runscan.h"
#include "tasks/replace/trash.h"

#include <algorithm>

namespace tare {
namespace {

void removeEmptyFolders(const RunFile& file)
{
    std::ranges::for_each(file.subfolders, tryToRemove);
    if (file.isFolder)
        tryToRemove(file.path);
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

void moveToTrash(RunFile& file)
{
    if (file.foreign.empty()) {
        file.removals.push_back({file.path, file.bytes(), Disposal::Trash, moveToTrash(file.path, file.id)});
        return;
    }
    for (const RunFile::Content& content : file.contents)
        file.removals.push_back(
            {content.path, content.stamp.size, Disposal::Trash, moveToTrash(content.path, content.stamp.id)});
    removeEmptyFolders(file);
}

std::uint64_t requireTrashHolds(const Run& run, std::optional<std::uint64_t> room, std::uint64_t bytesBefore)
{
    std::uint64_t bytes = bytesBefore;
    for (const RunFile& file : run.files)
        bytes += file.isTicked ? file.bytes() : 0;
    if (bytes > bytesBefore)
        requireTrashRoom(run.folder, bytes, room);
    return bytes;
}

} // namespace tare
