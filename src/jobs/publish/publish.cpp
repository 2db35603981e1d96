#include "jobs/publish/publish.h"

#include "formats/crc.h"
#include "formats/input.h"
#include "jobs/publish/hubcache.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "platform/walk.h"

#include <QString>
#include <QSysInfo>
#include <charconv>
#include <format>
#include <utility>
#include <vector>

namespace tare {
namespace {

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
Path nextTemporaryName(const Path& folder)
{
    if (isFirstUseOf(folder))
        TemporaryFile::removeLeftovers(folder);
    static std::atomic<std::uint64_t> counter = 0;
    return folder / std::format("{}{}-{}{}{}", temporaryPrefix, processId(), counter++, machineTag(), temporarySuffix);
}

File createTemporary(const Destination& destination, Path& path)
{
    if (destination.createFolders)
        createFolders(destination.folder());
    while (true) {
        path = nextTemporaryName(destination.folder());
        if (auto file = File::createNew(path, destination.path()))
            return std::move(*file);
    }
}

void requireReplaceable(const Path& target, const Protected& protectedFiles)
{
    if (protectedFiles.contains(target)) {
        throw Error(Error::Code::Exists,
                    Text::tr("It is an input of this run, or was just written by it, and is never replaced."),
                    Text::tr("Choose another name or folder."), target.string());
    }
    if (stampOf(target) && !isRegularFile(target)) {
        throw Error(Error::Code::Exists, Text::tr("It already exists, and is not a regular file."),
                    Text::tr("Choose another name or folder."), target.string());
    }
}

/// Its other names would keep the old content, or lie outside what the user asked to change.
void requireOnlyName(const Path& target)
{
    if (isLink(target) || nameCountOf(target) != 1) {
        throw Error(Error::Code::Conflict, Text::tr("It is a link, or has other names, so it is not rewritten."),
                    Text::tr("Convert it to a new file instead."), target.string());
    }
}

/// With a second name for the old file, `target` is never without one. Some disks have no such names.
void replaceKeeping(const Path& file, const Path& target, const Path& aside)
{
    createFolder(aside.parent_path());
    std::error_code unlinked;
    std::filesystem::create_hard_link(target, aside, unlinked);
    if (unlinked && !renameNoReplace(target, aside))
        throw alreadyExists(aside);
    flushFolder(aside.parent_path());
    if (const Result<void> renamed = attempt({}, [&] { renameReplacing(file, target); }); !renamed) {
        unlinked ? renameReplacing(aside, target) : tryToRemove(aside);
        tryToRemove(aside.parent_path());
        throw Error(renamed.error());
    }
}

bool holdsSameBytes(const Path& ours, const Path& theirs, const JobControl& control)
{
    return isRegularFile(theirs) && haveSameBytes(*openFile(ours), *openFile(theirs), control.poll());
}

/// The folder itself, or the nearest above it that exists if it is to be created.
Path existingFolderOf(const Destination& destination)
{
    return destination.createFolders ? nearestExisting(destination.folder()) : destination.folder();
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

TemporaryFile::TemporaryFile(const Destination& destination)
    : m_file(std::make_unique<File>(createTemporary(destination, m_path)))
{
}

TemporaryFile::~TemporaryFile()
{
    if (!m_path.empty())
        tryToRemove(m_path);
}

TemporaryFile::Outcome TemporaryFile::publish(const Path& target, IfExists ifExists, Protected& protectedFiles,
                                              const JobControl& control, const Path& inputAside)
{
    // One at a time, so that no job replaces what another publishes between the check and the rename.
    static std::mutex publishing;
    std::unique_lock lock(publishing);
    if (ifExists >= IfExists::ReplaceInput) {
        requireOnlyName(target);
        m_file->copyAccessFrom(target);
        if (ifExists == IfExists::ReplaceInput)
            m_file->copyTimeFrom(target);
        inputAside.empty() ? renameReplacing(m_path, target) : replaceKeeping(m_path, target, inputAside);
    } else if (!renameNoReplace(m_path, target)) {
        if (ifExists == IfExists::Skip)
            return Outcome::Skipped;
        if (ifExists != IfExists::Overwrite || protectedFiles.contains(target)) {
            lock.unlock();
            if (ifExists != IfExists::Refuse && holdsSameBytes(m_path, target, control))
                return Outcome::Identical;
            requireReplaceable(target, protectedFiles);
            throw alreadyExists(target);
        }
        requireReplaceable(target, protectedFiles);
        renameReplacing(m_path, target);
    }
    if (const auto stamp = stampOf(target)) // only now: on FAT, a rename changes the id
        protectedFiles.add(stamp->id);
    lock.unlock();
    flushFolder(std::exchange(m_path, {}).parent_path());
    return Outcome::Published;
}

void TemporaryFile::requireFreeOrIdentical(const Path& target, const JobControl& control) const
{
    if (isThere(target) && !holdsSameBytes(m_path, target, control))
        throw alreadyExists(target);
}

void TemporaryFile::removeLeftovers(const Path& folder)
{
    const std::string ending = machineTag().append(temporarySuffix);
    for (const FolderEntry& entry : entriesIfAny(folder)) {
        const std::string name = entry.path.filename().string();
        std::uint64_t owner = 0;
        if (name.starts_with(temporaryPrefix) && name.ends_with(ending) &&
            std::from_chars(name.data() + temporaryPrefix.size(), name.data() + name.size(), owner).ec == std::errc() &&
            !isProcessAlive(owner))
            tryToRemoveTree(entry.path);
    }
}

bool TemporaryFile::isTemporaryName(const std::string& fileName)
{
    return fileName.starts_with(temporaryPrefix) && fileName.ends_with(temporarySuffix);
}

FolderLock::FolderLock(const Path& folder, const JobControl& control)
    : m_path(folder / std::format("{}lock{}", temporaryPrefix, temporarySuffix))
{
    for (m_file = File::tryToLock(m_path); !m_file; m_file = File::tryToLock(m_path)) {
        control.throwIfCancelled();
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

FolderLock::~FolderLock()
{
    tryToRemove(m_path);
}

std::optional<Disk> diskOf(const Destination& destination)
{
    const Path folder = existingFolderOf(destination);
    const auto freeBytes = freeBytesIn(folder);
    const auto stamp = stampOf(folder);
    if (!freeBytes || !stamp)
        return std::nullopt;
    return Disk{stamp->id.device, *freeBytes};
}

bool checkDestination(const Destination& destination, std::uint64_t bytes, std::uint64_t bytesBefore,
                      const Protected& protectedFiles)
{
    // A name with a hash is known only afterwards.
    const Path target = destination.path();
    requireValidName(target);
    if (liesInHubCache(destination.folder())) {
        throw Error(Error::Code::Conflict, Text::tr("It lies in Hugging Face's cache, where Tare writes nothing."),
                    Text::tr("Choose another name or folder."), target.string());
    }
    if (destination.ifExists >= IfExists::ReplaceInput) {
        requireOnlyName(target);
    } else if (!destination.hashName && destination.layout != Layout::Folder && isThere(target)) {
        if (destination.ifExists == IfExists::Skip)
            return false;
        requireReplaceable(target, protectedFiles);
        // An overflow can make the output larger than planned, but never smaller.
        const bool mayBeIdentical = stampOf(target).value_or(FileStamp()).size >= bytes;
        if (destination.ifExists == IfExists::Refuse ||
            (destination.ifExists == IfExists::AcceptIdentical && !mayBeIdentical))
            throw alreadyExists(target);
    }
    requireRoom(destination, bytesBefore + bytes);
    return true;
}

TemporaryFolder::TemporaryFolder(const Path& parent)
{
    createFolders(parent);
    while (!createFolder(m_path = nextTemporaryName(parent))) {
    }
}

TemporaryFolder::~TemporaryFolder()
{
    tryToRemoveTree(m_path);
}

Error alreadyExists(const Path& target)
{
    return {Error::Code::Exists, Text::tr("It already exists."),
            Text::tr("Choose another name or folder, or allow replacing it ({--overwrite})."), target.string()};
}

} // namespace tare
