#include "platform/file.h"

#include "platform/folder.h"
#include "platform/windows/win32.h"

#include <aclapi.h>

#include <algorithm>
#include <cstring>
#include <vector>

namespace tare {
namespace {

/// Of the longest path that Windows has.
constexpr DWORD longestName = 32768;
constexpr const wchar_t* labelStream = L":tare.label";

std::uint64_t joined(DWORD high, DWORD low)
{
    return (std::uint64_t{high} << 32U) | low;
}

/// Windows counts in steps of 100 ns from 1601.
std::int64_t nanoseconds(LARGE_INTEGER time)
{
    constexpr std::uint64_t stepsBefore1970 = 116'444'736'000'000'000;
    // Unsigned, because a wrong date may wrap.
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(time.QuadPart) - stepsBefore1970) * 100);
}

/// Some cloud and network drives give every file the same number. There the real name has to tell them apart.
std::uint64_t numberFromName(HANDLE handle)
{
    std::wstring name(longestName, L'\0');
    name.resize(std::min(GetFinalPathNameByHandleW(handle, name.data(), longestName, VOLUME_NAME_NT), longestName));
    CharUpperBuffW(name.data(), static_cast<DWORD>(name.size()));
    return std::hash<std::wstring>()(name);
}

FileId idOf(HANDLE handle, const BY_HANDLE_FILE_INFORMATION& facts)
{
    FileId id{facts.dwVolumeSerialNumber, joined(facts.nFileIndexHigh, facts.nFileIndexLow)};
    // On ReFS those 64 bits are not unique. FAT has no more.
    if (FILE_ID_INFO wide{}; GetFileInformationByHandleEx(handle, FileIdInfo, &wide, sizeof(wide))) {
        std::memcpy(&id.inode, &wide.FileId.Identifier[0], sizeof(id.inode));
        std::memcpy(&id.inodeHigh, &wide.FileId.Identifier[sizeof(id.inode)], sizeof(id.inodeHigh));
    }
    if (id.inode == ~std::uint64_t{0} || (id.inode == 0 && id.inodeHigh == 0))
        id.inode = numberFromName(handle);
    return id;
}

std::optional<FileStamp> stampOfHandle(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION facts{};
    FILE_BASIC_INFO times{};
    if (!GetFileInformationByHandle(handle, &facts) ||
        !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof(times)))
        return std::nullopt;
    return FileStamp{idOf(handle, facts), joined(facts.nFileSizeHigh, facts.nFileSizeLow),
                     nanoseconds(times.LastWriteTime), nanoseconds(times.ChangeTime)};
}

/// Starts a read or a write and waits for it. Handles are overlapped, since calls on any other kind take turns.
template<class Start> DWORD transfer(HANDLE handle, std::uint64_t offset, DWORD& count, const Start& start)
{
    const OwnedHandle done(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    if (!done)
        return GetLastError();
    OVERLAPPED request{};
    request.Offset = static_cast<DWORD>(offset);
    request.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    request.hEvent = done.get();
    const DWORD code = outcomeOf(start(&request));
    if (code != 0 && code != ERROR_IO_PENDING)
        return code;
    return outcomeOf(GetOverlappedResult(handle, &request, &count, TRUE));
}

DWORD moveFile(const Path& from, const Path& to, DWORD flags)
{
    const std::wstring oldName = systemName(from);
    const std::wstring newName = systemName(to);
    return outcomeOf(MoveFileExW(oldName.c_str(), newName.c_str(), flags | MOVEFILE_WRITE_THROUGH));
}

/// Replaces even a file that is open, if its readers allow deleting. Only NTFS and ReFS can.
DWORD moveOverOpenFile(const Path& from, const Path& to)
{
    DWORD code = 0;
    const OwnedHandle file = openHandle(from, DELETE, FILE_FLAG_OPEN_REPARSE_POINT, code);
    if (!file)
        return code;
    const std::wstring name = systemName(to);
    const std::size_t nameBytes = name.size() * sizeof(wchar_t);
    std::vector<char> buffer(sizeof(FILE_RENAME_INFO) + nameBytes);
    auto* request = reinterpret_cast<FILE_RENAME_INFO*>(buffer.data());
    request->Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    request->FileNameLength = static_cast<DWORD>(nameBytes);
    std::memcpy(buffer.data() + offsetof(FILE_RENAME_INFO, FileName), name.data(), nameBytes);
    return outcomeOf(
        SetFileInformationByHandle(file.get(), FileRenameInfoEx, request, static_cast<DWORD>(buffer.size())));
}

/// Replacing a file that is open is reported as a lack of permission. An attempt to have it alone tells them apart.
bool isOpenElsewhere(const Path& path)
{
    const std::wstring name = systemName(path);
    HANDLE alone = CreateFileW(name.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (alone == INVALID_HANDLE_VALUE) // NOLINT(performance-no-int-to-ptr)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(alone);
    return false;
}

/// A list is protected if it inherits nothing from the folder, which is how a file is made private.
void copyPermissions(HANDLE from, HANDLE to, bool onlyIfProtected)
{
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR whole = nullptr;
    if (GetSecurityInfo(from, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &list, nullptr, &whole) != 0)
        return;
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(whole, &control, &revision);
    const SECURITY_INFORMATION inheritance = (control & SE_DACL_PROTECTED) != 0 ? PROTECTED_DACL_SECURITY_INFORMATION
                                                                                : UNPROTECTED_DACL_SECURITY_INFORMATION;
    // If this fails, so does the next call, and the file keeps what it inherited from its folder.
    const OwnedHandle editable(
        ReOpenFile(to, READ_CONTROL | WRITE_DAC, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0));
    if (!onlyIfProtected || (control & SE_DACL_PROTECTED) != 0)
        SetSecurityInfo(editable.get(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheritance, nullptr, nullptr, list,
                        nullptr);
    LocalFree(whole);
}

} // namespace

std::optional<FileStamp> stampOf(const Path& path)
{
    const OwnedHandle handle = openToAsk(path);
    return handle ? stampOfHandle(handle.get()) : std::nullopt;
}

File File::openForReading(const Path& path)
{
    DWORD code = 0;
    OwnedHandle handle = openHandle(path, GENERIC_READ, FILE_FLAG_OVERLAPPED, code);
    if (!handle)
        throw readError(code, path.string());
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(handle.get()) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle.get(), &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        throw notRegularFile(path.string());
    std::string name = path.string();
    return {handle.release(), std::move(name)};
}

std::optional<File> File::createNew(const Path& path, const Path& shownAs)
{
    std::string name = shownAs.string();
    DWORD code = 0;
    OwnedHandle handle = openHandle(path, GENERIC_READ | GENERIC_WRITE,
                                    FILE_FLAG_OVERLAPPED | FILE_FLAG_OPEN_REPARSE_POINT, code, CREATE_NEW);
    if (handle)
        return File(handle.release(), std::move(name));
    if (code == ERROR_FILE_EXISTS || isThere(path)) // a folder of that name gives another code
        return std::nullopt;
    throw writeError(code, name);
}

std::optional<File> File::tryToLock(const Path& path)
{
    std::string name = path.string();
    HANDLE handle = CreateFileW(systemName(path).c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                                FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    const DWORD code = outcomeOf(handle != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr)
    if (code == 0)
        return File(handle, std::move(name));
    if (code == ERROR_SHARING_VIOLATION)
        return std::nullopt;
    if (code != ERROR_ACCESS_DENIED)
        throw writeError(code, name);
    requireWritable(path.parent_path()); // or else it is about to be deleted
    return std::nullopt;
}

File::~File()
{
    if (m_handle != closed)
        CloseHandle(m_handle);
}

FileStamp File::stamp() const
{
    if (const auto stamp = stampOfHandle(m_handle))
        return *stamp;
    throw readError(GetLastError(), m_name);
}

std::size_t File::readSome(std::uint64_t offset, std::span<char> out) const
{
    DWORD count = 0;
    const DWORD code = transfer(m_handle, offset, count, [&](OVERLAPPED* request) {
        return ReadFile(m_handle, out.data(), static_cast<DWORD>(out.size()), nullptr, request);
    });
    if (code != 0 && code != ERROR_HANDLE_EOF)
        throw readError(code, m_name);
    return count;
}

std::size_t File::writeSome(std::uint64_t offset, std::span<const char> bytes) const
{
    DWORD count = 0;
    const DWORD code = transfer(m_handle, offset, count, [&](OVERLAPPED* request) {
        return WriteFile(m_handle, bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, request);
    });
    if (code != 0 || count == 0)
        throw writeError(code != 0 ? code : ERROR_DISK_FULL, m_name);
    return count;
}

// Windows writes behind on its own, and takes no hints.
void File::startWriteBack(std::uint64_t /*offset*/, std::uint64_t /*size*/) const {}
void File::awaitWriteBack(std::uint64_t /*offset*/, std::uint64_t /*size*/) const {}

void File::flush() const
{
    if (!FlushFileBuffers(m_handle))
        throw writeError(GetLastError(), m_name);
}

void File::copyAccessFrom(const Path& other) const
{
    DWORD ignored = 0;
    if (const OwnedHandle source = openHandle(other, READ_CONTROL, 0, ignored))
        copyPermissions(source.get(), m_handle, false);
}

void File::limitAccessTo(const Path& other) const
{
    DWORD ignored = 0;
    if (const OwnedHandle source = openHandle(other, READ_CONTROL, 0, ignored))
        copyPermissions(source.get(), m_handle, true);
}

void File::copyTimeFrom(const Path& other) const
{
    // Through the handle that wrote, since closing that would otherwise move the time again.
    const OwnedHandle source = openToAsk(other);
    if (FILETIME created{}, written{}; source && GetFileTime(source.get(), &created, nullptr, &written))
        SetFileTime(m_handle, &created, nullptr, &written);
}

void File::setLabel(std::string_view text) const
{
    std::wstring name(longestName, L'\0');
    name.resize(std::min(GetFinalPathNameByHandleW(m_handle, name.data(), longestName, 0), longestName));
    FILETIME written{};
    if (name.empty() || !GetFileTime(m_handle, nullptr, nullptr, &written))
        return;
    DWORD ignored = 0;
    if (const OwnedHandle stream = openHandle(name + labelStream, GENERIC_WRITE, 0, ignored, CREATE_ALWAYS))
        WriteFile(stream.get(), text.data(), static_cast<DWORD>(text.size()), &ignored, nullptr);
    SetFileTime(m_handle, nullptr, nullptr, &written); // a file's streams share it
}

std::string labelOf(const Path& path)
{
    DWORD ignored = 0;
    DWORD size = 0;
    std::string text(256, '\0');
    if (const OwnedHandle stream = openHandle(path.native() + labelStream, GENERIC_READ, 0, ignored))
        ReadFile(stream.get(), text.data(), static_cast<DWORD>(text.size()), &size, nullptr);
    return text.substr(0, size);
}

void flushFile(const Path& path)
{
    DWORD code = 0;
    if (const OwnedHandle handle = openHandle(path, GENERIC_WRITE, 0, code))
        code = outcomeOf(FlushFileBuffers(handle.get()));
    // Flushing takes the right to write, and a file that denies it is no fresh save.
    if (code != 0 && troubleOf(code) != Trouble::Denied)
        throw writeError(code, path.string());
}

bool renameNoReplace(const Path& from, const Path& to)
{
    const DWORD code = whenNotInUse([&] { return moveFile(from, to, 0); });
    if (code != 0 && code != ERROR_ALREADY_EXISTS && code != ERROR_FILE_EXISTS)
        throw writeError(code, to.string());
    return code == 0;
}

void renameReplacing(const Path& from, const Path& to)
{
    const DWORD code = whenNotInUse([&] {
        const DWORD plainly = moveFile(from, to, MOVEFILE_REPLACE_EXISTING);
        return plainly == ERROR_ACCESS_DENIED && moveOverOpenFile(from, to) == 0 ? 0 : plainly;
    });
    if (code != 0)
        throw writeError(code == ERROR_ACCESS_DENIED && isOpenElsewhere(to) ? ERROR_SHARING_VIOLATION : code,
                         to.string());
}

void requireValidName(const Path& path)
{
    const std::wstring name = path.filename().native();
    if (name.size() > 255)
        throw writeError(ERROR_FILENAME_EXCED_RANGE, path.string());
    // A colon would name a hidden stream of another file, a last dot or space is dropped, and NUL is a device.
    if (name.find_first_of(LR"(<>:"|?*)") != std::wstring::npos || name.ends_with(L'.') || name.ends_with(L' ') ||
        systemName(path).starts_with(LR"(\\.\)"))
        throw writeError(ERROR_INVALID_NAME, path.string());
}

} // namespace tare
