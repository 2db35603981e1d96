#pragma once

#include "base/error.h"

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace tare {

/// As a std::string it is the system's bytes, or on Windows UTF-8, which the programs' manifest asks for.
using Path = std::filesystem::path;

/// The same for every name and link of one file.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::uint64_t inodeHigh = 0; ///< ReFS has 128 bits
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

/// For a file whose stamp is no longer what it was.
Error changedSinceSeen(const Path& path);

/// An open file. Reads and writes are positioned, so threads can share it. Failures throw an Error.
class File {
public:
    /// Only a regular file opens. No program is kept from writing or deleting it: that might end a training run.
    static File openForReading(const Path& path);
    /// Nothing if the name is taken. Errors name `shownAs`, since the user does not know a temporary name.
    static std::optional<File> createNew(const Path& path, const Path& shownAs);
    /// Creates or opens a file to have it alone, until it is closed or the process dies. Nothing while another has it.
    /// Remove it before closing it.
    static std::optional<File> tryToLock(const Path& path);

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
    /// Takes the permissions and the access list of `other`, and its owner as far as the system allows.
    void copyAccessFrom(const Path& other) const;
    /// Gives up what access it grants to others than its owner and `other` does not.
    void limitAccessTo(const Path& other) const;
    void copyTimeFrom(const Path& other) const;
    /// Attaches a short text outside its bytes, which labelOf() reads. Some file systems cannot, and copies may lack
    /// it.
    void setLabel(std::string_view text) const;

private:
#ifdef _WIN32
    using Handle = void*;
    static constexpr void* closed = nullptr;
#else
    using Handle = int;
    static constexpr int closed = -1;
#endif

    File(Handle handle, std::string name) : m_handle(handle), m_name(std::move(name)) {}

    /// These may do only a part, and return how many bytes that was.
    [[nodiscard]] std::size_t readSome(std::uint64_t offset, std::span<char> out) const;
    [[nodiscard]] std::size_t writeSome(std::uint64_t offset, std::span<const char> bytes) const;

    Handle m_handle;
    std::string m_name;
};

/// Empty if it has none.
std::string labelOf(const Path& path);
/// Returns once what any program has written to the file is on the disk.
void flushFile(const Path& path);

/// Renames, unless something is called `to`; then it returns false. There is no moment between test and act.
bool renameNoReplace(const Path& from, const Path& to);
void renameReplacing(const Path& from, const Path& to);
/// Throws if the system has no way to give a file that name.
void requireValidName(const Path& path);

} // namespace tare
