#include "jobs/publish/hubcache.h"

#include "platform/folder.h"

namespace tare {
namespace {

Path realFolder(const Path& folder)
{
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(folder / ".", ignored), ignored);
}

std::optional<std::string> nameOfLinkTo(const FileId& file, const Path& folder)
{
    for (const FolderEntry& entry : entriesIfAny(folder)) {
        if (const auto stamp = stampOf(entry.path); stamp && stamp->id == file)
            return entry.path.filename().string();
        if (auto name = entry.isFolder ? nameOfLinkTo(file, entry.path) : std::nullopt)
            return name;
    }
    return std::nullopt;
}

} // namespace

bool isHubRepository(const Path& folder)
{
    const std::string name = folder.filename().string();
    return (name.starts_with("models--") || name.starts_with("datasets--") || name.starts_with("spaces--")) &&
           isFolder(folder / "snapshots");
}

bool liesInHubCache(const Path& folder)
{
    for (Path above = realFolder(folder); above.has_relative_path(); above = above.parent_path()) {
        if (isHubRepository(above))
            return true;
    }
    return false;
}

std::string nameInSnapshot(const Path& file)
{
    constexpr std::size_t hashDigits = 64;
    const std::string name = file.filename().string();
    const auto stamp = name.size() == hashDigits && !name.contains('.') ? stampOf(file) : std::nullopt;
    const Path repository = stamp ? realFolder(file.parent_path() / "..") : Path();
    return stamp && liesInHubCache(repository) ? nameOfLinkTo(stamp->id, repository / "snapshots").value_or(name)
                                               : name;
}

} // namespace tare
