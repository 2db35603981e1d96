#include "platform/folder.h"

#include "platform/errors.h"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tare {

namespace fs = std::filesystem;

bool isFolder(const Path& path)
{
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isRegularFile(const Path& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

std::uint64_t nameCountOf(const Path& path)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? status.st_nlink : 0;
}

bool isThere(const Path& path)
{
    struct stat status{};
    return lstat(path.c_str(), &status) == 0;
}

bool isLink(const Path& path)
{
    std::error_code ignored;
    return fs::is_symlink(path, ignored);
}

Path linkTargetOf(const Path& path)
{
    std::error_code ignored;
    return fs::read_symlink(path, ignored);
}

std::vector<FolderEntry> entriesOf(const Path& folder)
{
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        std::error_code ignored;
        const bool link = at->is_symlink(ignored);
        entries.push_back({at->path(), link, !link && at->is_directory(ignored)});
    }
    if (error)
        throw readError(error.value(), folder.string());
    std::ranges::sort(entries, {}, &FolderEntry::path);
    return entries;
}

bool createFolder(const Path& folder)
{
    constexpr mode_t openToAll = 0777; // less the umask
    const int number = mkdir(folder.c_str(), openToAll) == 0 ? 0 : errno;
    if (number != 0 && number != EEXIST)
        throw writeError(number, folder.string());
    return number == 0;
}

void tryToRemove(const Path& path) noexcept
{
    std::error_code ignored;
    fs::remove(path, ignored);
}

void removeFile(const Path& path)
{
    if (unlink(path.c_str()) != 0 && errno != ENOENT) {
        const int number = errno;
        throw removeError(number, path.string());
    }
}

std::optional<std::uint64_t> roomInTrash(const Path& /*path*/)
{
    return std::nullopt;
}

void flushFolder(const Path& folder)
{
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

void requireWritable(const Path& folder)
{
    if (access((folder / ".").c_str(), W_OK | X_OK) != 0) {
        const int number = errno;
        throw unwritableFolder(number, folder.string());
    }
}

std::optional<std::uint64_t> freeBytesIn(const Path& folder)
{
    std::error_code error;
    const fs::space_info space = fs::space(folder, error);
    if (error || space.capacity == 0)
        return std::nullopt;
    return space.available;
}

bool ignoresCase([[maybe_unused]] const Path& folder)
{
#ifdef __APPLE__
    return pathconf(folder.c_str(), _PC_CASE_SENSITIVE) == 0;
#else
    return false;
#endif
}

} // namespace tare
