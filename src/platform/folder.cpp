#include "platform/folder.h"

#include "base/error.h"

#include <tuple>

namespace tare {

FolderEntry entryAt(const Path& path)
{
    const bool link = isLink(path);
    return {path, link, !link && isFolder(path)};
}

std::vector<FolderEntry> entriesIfAny(const Path& folder)
{
    return attempt({}, [&] { return entriesOf(folder); }).value_or(std::vector<FolderEntry>());
}

void createFolders(const Path& folder)
{
    if (!folder.has_relative_path() || isThere(folder))
        return;
    createFolders(folder.parent_path());
    std::ignore = attempt({}, [&] { return createFolder(folder); });
}

Path nearestExisting(Path folder)
{
    while (!stampOf(folder) && folder.has_relative_path() && folder != ".")
        folder = folder.has_parent_path() ? folder.parent_path() : ".";
    return folder;
}

} // namespace tare
