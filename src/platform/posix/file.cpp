#include "platform/file.h"

#include "platform/errors.h"
#include "platform/folder.h"
#include "platform/posix/attributes.h"

#include <array>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

namespace tare {
namespace {

constexpr mode_t readWriteForAll = 0666; // less the umask
constexpr const char* labelAttribute = "user.tare.label";

std::int64_t nanoseconds(const timespec& time)
{
    // Unsigned, because a wrong date may wrap.
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000) +
                                     static_cast<std::uint64_t>(time.tv_nsec));
}

#ifdef __APPLE__
constexpr timespec stat::* modifiedTime = &stat::st_mtimespec;
constexpr timespec stat::* changedTime = &stat::st_ctimespec;
#else
constexpr timespec stat::* modifiedTime = &stat::st_mtim;
constexpr timespec stat::* changedTime = &stat::st_ctim;
#endif

FileStamp toStamp(const struct stat& status)
{
    return {{static_cast<std::uint64_t>(status.st_dev), status.st_ino},
            static_cast<std::uint64_t>(status.st_size),
            nanoseconds(status.*modifiedTime),
            nanoseconds(status.*changedTime)};
}

int renameExclusively(const char* from, const char* to)
{
#ifdef __APPLE__
    return renamex_np(from, to, RENAME_EXCL);
#else
    constexpr unsigned noReplace = 1; // RENAME_NOREPLACE, which older C libraries lack
    return static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, noReplace));
#endif
}

/// Zero, or the error.
int flushDescriptor(int descriptor)
{
#ifdef __APPLE__
    if (fcntl(descriptor, F_FULLFSYNC) == 0) // fsync() stops at the drive's cache there
        return 0;
#endif
    while (fsync(descriptor) != 0) {
        if (errno != EINTR)
            return errno;
    }
    return 0;
}

bool takeGroup(int descriptor, const struct stat& other)
{
    return fchown(descriptor, static_cast<uid_t>(-1), other.st_gid) == 0;
}

/// For a file that ends up in another group: that one gets what everybody gets.
mode_t withoutGroupsFavour(mode_t mode)
{
    return mode & (~mode_t{S_IRWXG} | ((mode & S_IRWXO) << 3U));
}

} // namespace

std::optional<FileStamp> stampOf(const Path& path)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(toStamp(status)) : std::nullopt;
}

File File::openForReading(const Path& path)
{
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        const int number = errno;
        throw readError(number, path.string());
    }
    File file(descriptor, path.string());
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        throw notRegularFile(path.string());
    return file;
}

std::optional<File> File::createNew(const Path& path, const Path& shownAs)
{
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readWriteForAll);
    const int number = errno;
    if (descriptor >= 0)
        return File(descriptor, shownAs.string());
    if (number == EEXIST)
        return std::nullopt;
    throw writeError(number, shownAs.string());
}

std::optional<File> File::tryToLock(const Path& path)
{
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, readWriteForAll);
    if (descriptor < 0) {
        const int number = errno;
        throw writeError(number, path.string());
    }
    File file(descriptor, path.string());
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) // some file systems have no locks
        return std::nullopt;
    // Its last holder may have removed it since it was opened.
    const std::optional<FileStamp> named = stampOf(path);
    return named && named->id == file.stamp().id ? std::optional(std::move(file)) : std::nullopt;
}

File::~File()
{
    if (m_handle != closed)
        close(m_handle);
}

FileStamp File::stamp() const
{
    struct stat status{};
    if (fstat(m_handle, &status) != 0)
        throw readError(errno, m_name);
    return toStamp(status);
}

std::size_t File::readSome(std::uint64_t offset, std::span<char> out) const
{
    while (true) {
        if (const ssize_t count = pread(m_handle, out.data(), out.size(), static_cast<off_t>(offset)); count >= 0)
            return static_cast<std::size_t>(count);
        if (errno != EINTR)
            throw readError(errno, m_name);
    }
}

std::size_t File::writeSome(std::uint64_t offset, std::span<const char> bytes) const
{
    while (true) {
        const ssize_t count = pwrite(m_handle, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count > 0)
            return static_cast<std::size_t>(count);
        if (count == 0 || errno != EINTR)
            throw writeError(count == 0 ? ENOSPC : errno, m_name);
    }
}

void File::startWriteBack([[maybe_unused]] std::uint64_t offset, [[maybe_unused]] std::uint64_t size) const
{
#ifdef __linux__
    sync_file_range(m_handle, static_cast<off_t>(offset), static_cast<off_t>(size), SYNC_FILE_RANGE_WRITE);
#endif
}

void File::awaitWriteBack([[maybe_unused]] std::uint64_t offset, [[maybe_unused]] std::uint64_t size) const
{
#ifdef __linux__
    // The kernel reports a failed write-back only once, so an error seen here would be hidden from flush().
    const int result =
        sync_file_range(m_handle, static_cast<off_t>(offset), static_cast<off_t>(size), SYNC_FILE_RANGE_WAIT_BEFORE);
    if (result != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT))
        throw writeError(errno, m_name);
#endif
}

void File::flush() const
{
    if (const int number = flushDescriptor(m_handle); number != 0)
        throw writeError(number, m_name);
}

void File::copyAccessFrom(const Path& other) const
{
    struct stat status{};
    if (stat(other.c_str(), &status) != 0)
        return;
    // The owner first: changing it can clear permission bits. Some file systems have none of these.
    mode_t mode = status.st_mode & static_cast<mode_t>(~S_IFMT);
    if (fchown(m_handle, status.st_uid, status.st_gid) != 0 && !takeGroup(m_handle, status))
        mode = withoutGroupsFavour(mode);
    if (!copyAccessList(other, m_handle))
        throw writeError(errno, m_name);
    fchmod(m_handle, mode);
}

void File::limitAccessTo(const Path& other) const
{
    struct stat theirs{};
    struct stat ours{};
    if (stat(other.c_str(), &theirs) != 0 || fstat(m_handle, &ours) != 0)
        return;
    // Under an access list, the group's bits are only a ceiling for the users that it names.
    const bool favoursGroup = (theirs.st_mode & S_IRGRP) != 0 && (theirs.st_mode & S_IROTH) == 0;
    const bool isGroupAllowed =
        (theirs.st_mode & S_IROTH) != 0 || (favoursGroup && !hasAccessList(other) && takeGroup(m_handle, theirs));
    const auto denied =
        static_cast<mode_t>((isGroupAllowed ? 0 : S_IRWXG) | ((theirs.st_mode & S_IROTH) != 0 ? 0 : S_IRWXO));
    if ((ours.st_mode & denied) != 0)
        fchmod(m_handle, ours.st_mode & ~(S_IFMT | denied));
}

void File::copyTimeFrom(const Path& other) const
{
    if (struct stat status{}; stat(other.c_str(), &status) == 0) {
        const std::array times{timespec{.tv_sec = 0, .tv_nsec = UTIME_OMIT}, status.*modifiedTime};
        futimens(m_handle, times.data());
    }
}

void File::setLabel(std::string_view text) const
{
    setAttribute(m_handle, labelAttribute, text);
}

std::string labelOf(const Path& path)
{
    return attributeOf(path, labelAttribute);
}

void flushFile(const Path& path)
{
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const int number = descriptor < 0 ? errno : flushDescriptor(descriptor);
    if (descriptor >= 0)
        close(descriptor);
    if (number != 0 && number != EINVAL && number != EROFS) // those have nothing to flush
        throw writeError(number, path.string());
}

bool renameNoReplace(const Path& from, const Path& to)
{
    if (renameExclusively(from.c_str(), to.c_str()) == 0)
        return true;
    if (errno == EEXIST)
        return false;
    if (isFolder(from)) { // it can replace only an empty folder
        if (std::rename(from.c_str(), to.c_str()) == 0)
            return true;
        const int number = errno;
        return isThere(to) ? false : throw writeError(number, to.string());
    }
    // Network file systems lack that call, but making a hard link is exclusive too.
    if (link(from.c_str(), to.c_str()) == 0) {
        unlink(from.c_str());
        return true;
    }
    // Where there are no links either, claim the name with an empty file and replace that.
    if (errno == EEXIST || !File::createNew(to, to))
        return false;
    try {
        renameReplacing(from, to);
    } catch (const Error&) {
        unlink(to.c_str());
        throw;
    }
    return true;
}

void renameReplacing(const Path& from, const Path& to)
{
    if (std::rename(from.c_str(), to.c_str()) != 0) {
        const int number = errno;
        throw writeError(number, to.string());
    }
}

void requireValidName(const Path& path)
{
    if (struct stat status{}; lstat(path.c_str(), &status) != 0 && errno == ENAMETOOLONG)
        throw writeError(ENAMETOOLONG, path.string());
}

} // namespace tare
