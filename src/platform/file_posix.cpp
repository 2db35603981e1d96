#include "platform/file.h"

#include "checkpoint/error.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

namespace tare {
namespace {

constexpr mode_t readWriteForAll = 0666; // less the umask

Text remedyFor(int number)
{
    switch (number) {
    case ENOENT:
    case ENOTDIR:
    case ELOOP: return Text::tr("Check the path.");
    case EACCES:
    case EPERM:
    case EROFS: return Text::tr("Check the permissions, or use another folder.");
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return Text::tr("Free some space, or save to another disk.");
    case ENAMETOOLONG: return Text::tr("Use a shorter name.");
    default: return Text::tr("Check the disk and try again.");
    }
}

Error systemError(const Text& cause, int number, const std::string& file)
{
    return {Error::Code::Io, cause.with(std::generic_category().message(number)), remedyFor(number), file};
}

Error readError(int number, const std::string& file)
{
    return systemError(Text::tr("It cannot be read: %1."), number, file);
}

Error writeError(int number, const std::string& file)
{
    return systemError(Text::tr("It cannot be written: %1."), number, file);
}

std::int64_t nanoseconds(const timespec& time)
{
    // Unsigned, because a wrong date may wrap.
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000) +
                                     static_cast<std::uint64_t>(time.tv_nsec));
}

FileStamp toStamp(const struct stat& status)
{
    const FileId id{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
    const auto size = static_cast<std::uint64_t>(status.st_size);
#ifdef __APPLE__
    return {id, size, nanoseconds(status.st_mtimespec), nanoseconds(status.st_ctimespec)};
#else
    return {id, size, nanoseconds(status.st_mtim), nanoseconds(status.st_ctim)};
#endif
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
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        throw Error(Error::Code::NotCheckpoint, Text::tr("It is not a regular file."),
                    Text::tr("Save the checkpoint to a file first."), path.string());
    }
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

File::File(File&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)), m_name(std::move(other.m_name))
{
}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_descriptor, other.m_descriptor);
    std::swap(m_name, other.m_name);
    return *this;
}

File::~File()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

FileStamp File::stamp() const
{
    struct stat status{};
    if (fstat(m_descriptor, &status) != 0)
        throw readError(errno, m_name);
    return toStamp(status);
}

void File::read(std::uint64_t offset, std::span<char> out) const
{
    while (!out.empty()) {
        const ssize_t count = pread(m_descriptor, out.data(), out.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            throw readError(errno, m_name);
        if (count == 0) {
            throw Error(Error::Code::Changed, Text::tr("It became shorter while it was being read."),
                        Text::tr("Wait until the program that writes it has finished, then try again."), m_name);
        }
        out = out.subspan(static_cast<std::size_t>(count));
        offset += static_cast<std::uint64_t>(count);
    }
}

void File::write(std::uint64_t offset, std::span<const char> bytes) const
{
    while (!bytes.empty()) {
        const ssize_t count = pwrite(m_descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            throw writeError(count < 0 ? errno : ENOSPC, m_name);
        bytes = bytes.subspan(static_cast<std::size_t>(count));
        offset += static_cast<std::uint64_t>(count);
    }
}

void File::startWriteBack([[maybe_unused]] std::uint64_t offset, [[maybe_unused]] std::uint64_t size) const
{
#ifdef __linux__
    sync_file_range(m_descriptor, static_cast<off_t>(offset), static_cast<off_t>(size), SYNC_FILE_RANGE_WRITE);
#endif
}

void File::awaitWriteBack([[maybe_unused]] std::uint64_t offset, [[maybe_unused]] std::uint64_t size) const
{
#ifdef __linux__
    // The kernel reports a failed write-back only once, so an error seen here would be hidden from flush().
    const int result = sync_file_range(m_descriptor, static_cast<off_t>(offset), static_cast<off_t>(size),
                                       SYNC_FILE_RANGE_WAIT_BEFORE);
    if (result != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT))
        throw writeError(errno, m_name);
#endif
}

void File::flush() const
{
#ifdef __APPLE__
    if (fcntl(m_descriptor, F_FULLFSYNC) == 0) // fsync() stops at the drive's cache there
        return;
#endif
    while (fsync(m_descriptor) != 0) {
        if (errno != EINTR)
            throw writeError(errno, m_name);
    }
}

bool renameNoReplace(const Path& from, const Path& to)
{
    if (renameExclusively(from.c_str(), to.c_str()) == 0)
        return true;
    if (errno == EEXIST)
        return false;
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
        throw systemError(Text::tr("Nothing can be saved there: %1."), number, folder.string());
    }
}

} // namespace tare
