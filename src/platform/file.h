#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace tare {

using Path = std::filesystem::path;

/// The same for every name and link of one file.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    auto operator<=>(const FileId&) const = default;
};

/// Enough to tell that a file has been replaced or written to.
struct FileStamp {
    FileId id;
    std::uint64_t size = 0;
    std::int64_t modifiedNs = 0;
    /// Moves on a write even if the writer puts the modification time back.
    std::int64_t changedNs = 0;
    bool operator==(const FileStamp&) const = default;
};

/// Follows links. Nothing if there is no such file.
std::optional<FileStamp> stampOf(const Path& path);

/// An open file. Reads and writes are positioned, so threads can share it. Failures throw an Error.
class File {
public:
    /// Only a regular file opens.
    static File openForReading(const Path& path);
    /// Nothing if the name is taken. Errors name `shownAs`, since the user does not know a temporary name.
    static std::optional<File> createNew(const Path& path, const Path& shownAs);

    File(File&& other) noexcept;
    File& operator=(File&& other) noexcept;
    ~File();

    [[nodiscard]] FileStamp stamp() const;
    void read(std::uint64_t offset, std::span<char> out) const;
    void write(std::uint64_t offset, std::span<const char> bytes) const;
    /// Hints that a range is complete and may go to the disk now.
    void startWriteBack(std::uint64_t offset, std::uint64_t size) const;
    /// Waits for what startWriteBack() began, where the system can.
    void awaitWriteBack(std::uint64_t offset, std::uint64_t size) const;
    /// Returns once everything written is on the disk.
    void flush() const;

private:
    File(int descriptor, std::string name) : m_descriptor(descriptor), m_name(std::move(name)) {}

    int m_descriptor;
    std::string m_name;
};

/// Renames, unless something is called `to`; then it returns false. There is no moment between test and act.
bool renameNoReplace(const Path& from, const Path& to);
void renameReplacing(const Path& from, const Path& to);
/// Makes a rename in the folder durable, as far as its file system allows.
void flushFolder(const Path& folder);
/// Throws unless new files can be made in the existing `folder`.
void requireWritable(const Path& folder);

} // namespace tare
