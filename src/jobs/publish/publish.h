#pragma once

#include "jobs/control.h"
#include "plan/destination.h"
#include "platform/file.h"

#include <mutex>
#include <set>

namespace tare {

/// The files that no job of a batch may replace: its inputs, and what it has written. Thread-safe.
class Protected {
public:
    void add(const FileId& file);
    /// Through any link.
    [[nodiscard]] bool contains(const Path& path) const;

private:
    mutable std::mutex m_mutex;
    std::set<FileId> m_files;
};

/// A new file in the destination's folder, which is deleted unless it is published.
class TemporaryFile {
public:
    explicit TemporaryFile(const Destination& destination);
    ~TemporaryFile();
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] const File& file() const { return *m_file; }
    [[nodiscard]] bool isOpen() const { return m_file != nullptr; }
    /// It can still be published, unless it is to replace an input.
    void close() { m_file.reset(); }

    enum class Outcome : std::uint8_t { Published, Identical, Skipped };
    /// Gives the file its name in one step, unless the name is taken and `ifExists` leaves it so.
    Outcome publish(const Path& target, IfExists ifExists, Protected& protectedFiles, const JobControl& control,
                    const Path& inputAside = {});
    /// Throws if another file than this one, byte for byte, has that name.
    void requireFreeOrIdentical(const Path& target, const JobControl& control) const;

    static bool isTemporaryName(const std::string& fileName);
    /// Deletes those in the folder that a process left behind when it was killed.
    static void removeLeftovers(const Path& folder);

private:
    Path m_path;
    std::unique_ptr<File> m_file;
};

/// A new folder, which is deleted with all in it unless it has been renamed.
class TemporaryFolder {
public:
    explicit TemporaryFolder(const Path& parent);
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const Path& path() const { return m_path; }

private:
    Path m_path;
};

Error alreadyExists(const Path& target);

/// Makes other jobs, in any process, wait with naming a set of files in the folder.
class FolderLock {
public:
    FolderLock(const Path& folder, const JobControl& control);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    Path m_path;
    std::optional<File> m_file;
};

struct Disk {
    std::uint64_t id = 0;
    std::uint64_t freeBytes = 0;
};
/// Nothing if it reports no size, as some network file systems do.
std::optional<Disk> diskOf(const Destination& destination);

/// Throws for what would make writing `bytes` there fail, after `bytesBefore` for other outputs, before any work is
/// done. Returns false if the output exists and is to be skipped.
bool checkDestination(const Destination& destination, std::uint64_t bytes, std::uint64_t bytesBefore,
                      const Protected& protectedFiles);

} // namespace tare
