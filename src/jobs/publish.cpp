#include "jobs/publish.h"

#include "formats/crc.h"
#include "platform/attributes.h"
#include "platform/process.h"

#include <QString>
#include <QSysInfo>
#include <charconv>
#include <format>
#include <utility>
#include <vector>

namespace tare {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryPrefix = ".tare-";
constexpr std::string_view temporarySuffix = ".tmp";

/// A process id means nothing on another machine that shares the folder.
std::string machineTag()
{
    return std::format("-{:08x}", crc32Of(QSysInfo::machineHostName().toStdString()));
}

bool isFirstUseOf(const Path& folder)
{
    static std::mutex mutex;
    static std::set<Path> used;
    const std::scoped_lock lock(mutex);
    return used.insert(folder).second;
}

/// The name holds the process id and the machine, which tell whether a leftover's owner is still at work.
File createTemporary(const Destination& destination, Path& path)
{
    std::error_code error;
    if (destination.createFolders)
        fs::create_directories(destination.folder(), error); // if it fails, so does the file, with the same reason
    if (isFirstUseOf(destination.folder()))
        TemporaryFile::removeLeftovers(destination.folder());
    static std::atomic<std::uint64_t> counter = 0;
    while (true) {
        path = destination.folder() /
               std::format("{}{}-{}{}{}", temporaryPrefix, processId(), counter++, machineTag(), temporarySuffix);
        if (auto file = File::createNew(path, destination.path()))
            return std::move(*file);
    }
}

Error alreadyExists(const Path& target)
{
    return {Error::Code::Exists, Text::tr("It already exists."),
            Text::tr("Choose another name or folder, or allow replacing it (--overwrite)."), target.string()};
}

void requireReplaceable(const Path& target, const Protected& protectedFiles)
{
    if (protectedFiles.contains(target)) {
        throw Error(Error::Code::Exists,
                    Text::tr("It is an input of this run, or was just written by it, and is never replaced."),
                    Text::tr("Choose another name or folder."), target.string());
    }
    std::error_code error;
    if (fs::exists(target, error) && !fs::is_regular_file(target, error)) {
        throw Error(Error::Code::Exists, Text::tr("It already exists, and is not a regular file."),
                    Text::tr("Choose another name or folder."), target.string());
    }
}

/// Its other names would keep the old content, or lie outside what the user asked to change.
void requireOnlyName(const Path& target)
{
    std::error_code error;
    if (fs::is_symlink(target, error) || fs::hard_link_count(target, error) != 1) {
        throw Error(Error::Code::Conflict, Text::tr("It is a link, or has other names, so it is not rewritten."),
                    Text::tr("Convert it to a new file instead."), target.string());
    }
}

bool haveSameBytes(const Path& ours, const Path& theirs, const JobControl& control)
{
    std::error_code error;
    if (!fs::is_regular_file(theirs, error))
        return false;
    const File first = File::openForReading(ours);
    const File second = File::openForReading(theirs);
    const std::uint64_t size = first.stamp().size;
    if (size != second.stamp().size)
        return false;
    std::vector<char> a;
    std::vector<char> b;
    for (std::uint64_t at = 0; at < size && a == b; at += a.size()) {
        control.throwIfCancelled();
        a.resize(std::min(size - at, std::uint64_t{1} << 20U));
        b.resize(a.size());
        first.read(at, a);
        second.read(at, b);
    }
    return a == b;
}

/// The folder itself, or the nearest above it that exists if it is to be created.
Path existingFolderOf(const Destination& destination)
{
    Path folder = destination.folder();
    std::error_code error;
    while (destination.createFolders && !fs::exists(folder, error) && folder.has_relative_path() && folder != ".")
        folder = folder.has_parent_path() ? folder.parent_path() : ".";
    return folder;
}

void requireRoom(const Destination& destination, std::uint64_t bytes)
{
    requireWritable(existingFolderOf(destination));
    if (const std::optional<Disk> disk = diskOf(destination); disk && disk->freeBytes < bytes) {
        throw Error(Error::Code::Io,
                    Text::tr("It needs %1, but its disk has only %2 of free space.")
                        .with(formatBytes(bytes), formatBytes(disk->freeBytes)),
                    Text::tr("Free some space, or save to another disk."), destination.path().string());
    }
}

} // namespace

void Protected::add(const FileId& file)
{
    const std::scoped_lock lock(m_mutex);
    m_files.insert(file);
}

bool Protected::contains(const Path& path) const
{
    const auto stamp = stampOf(path);
    const std::scoped_lock lock(m_mutex);
    return stamp && m_files.contains(stamp->id);
}

TemporaryFile::TemporaryFile(const Destination& destination) : m_file(createTemporary(destination, m_path)) {}

TemporaryFile::~TemporaryFile()
{
    std::error_code ignored;
    if (!m_path.empty())
        fs::remove(m_path, ignored);
}

TemporaryFile::Outcome TemporaryFile::publish(const Path& target, IfExists ifExists, Protected& protectedFiles,
                                              const JobControl& control)
{
    const FileId id = m_file.stamp().id;
    // One at a time, so that no job replaces what another publishes between the check and the rename.
    static std::mutex publishing;
    std::unique_lock lock(publishing);
    if (ifExists == IfExists::ReplaceInput) {
        requireOnlyName(target);
        copyAttributes(target, m_path);
        renameReplacing(m_path, target);
    } else if (!renameNoReplace(m_path, target)) {
        if (ifExists == IfExists::Skip)
            return Outcome::Skipped;
        if (ifExists != IfExists::Overwrite || protectedFiles.contains(target)) {
            lock.unlock();
            if (ifExists != IfExists::Refuse && haveSameBytes(m_path, target, control))
                return Outcome::Identical;
            requireReplaceable(target, protectedFiles);
            throw alreadyExists(target);
        }
        requireReplaceable(target, protectedFiles);
        renameReplacing(m_path, target);
    }
    protectedFiles.add(id);
    lock.unlock();
    flushFolder(std::exchange(m_path, {}).parent_path());
    return Outcome::Published;
}

void TemporaryFile::requireFreeOrIdentical(const Path& target, const JobControl& control) const
{
    std::error_code error;
    if (fs::exists(fs::symlink_status(target, error)) && !haveSameBytes(m_path, target, control))
        throw alreadyExists(target);
}

void TemporaryFile::removeLeftovers(const Path& folder)
{
    const std::string ending = machineTag().append(temporarySuffix);
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator(); at.increment(error)) {
        const std::string name = at->path().filename().string();
        std::uint64_t owner = 0;
        std::error_code ignored;
        if (name.starts_with(temporaryPrefix) && name.ends_with(ending) &&
            std::from_chars(name.data() + temporaryPrefix.size(), name.data() + name.size(), owner).ec == std::errc() &&
            !isProcessAlive(owner))
            fs::remove(at->path(), ignored);
    }
}

bool TemporaryFile::isTemporaryName(const std::string& fileName)
{
    return fileName.starts_with(temporaryPrefix) && fileName.ends_with(temporarySuffix);
}

std::optional<Disk> diskOf(const Destination& destination)
{
    const Path folder = existingFolderOf(destination);
    std::error_code error;
    const fs::space_info space = fs::space(folder, error);
    const auto stamp = stampOf(folder);
    if (error || space.capacity == 0 || !stamp)
        return std::nullopt;
    return Disk{stamp->id.device, space.available};
}

bool checkDestination(const Destination& destination, std::uint64_t bytes, std::uint64_t bytesBefore,
                      const Protected& protectedFiles)
{
    // A name with a hash is known only afterwards.
    const Path target = destination.path();
    std::error_code error;
    if (destination.ifExists == IfExists::ReplaceInput) {
        requireOnlyName(target);
    } else if (!destination.hashName && fs::exists(fs::symlink_status(target, error))) {
        if (destination.ifExists == IfExists::Skip)
            return false;
        requireReplaceable(target, protectedFiles);
        // An overflow can make the output larger than planned, but never smaller.
        const bool mayBeIdentical = stampOf(target).value_or(FileStamp()).size >= bytes;
        if (destination.ifExists == IfExists::Refuse ||
            (destination.ifExists == IfExists::AcceptIdentical && !mayBeIdentical))
            throw alreadyExists(target);
    }
    if (error == std::errc::filename_too_long) {
        throw Error(Error::Code::Io, Text::tr("It cannot be written: %1.").with(error.message()),
                    Text::tr("Use a shorter name."), target.string());
    }
    requireRoom(destination, bytesBefore + bytes);
    return true;
}

} // namespace tare
