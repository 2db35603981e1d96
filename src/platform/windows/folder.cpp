#include "platform/folder.h"

#include "platform/windows/win32.h"

#include <shellapi.h>
#include <winioctl.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace tare {
namespace {

/// Cloud placeholders and deduplicated files are reparse points too, but they are files.
bool isLinkByTag(DWORD attributes, DWORD tag)
{
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(tag);
}

/// Follows links.
std::optional<BY_HANDLE_FILE_INFORMATION> factsOf(const Path& path)
{
    const OwnedHandle handle = openToAsk(path);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!handle || GetFileType(handle.get()) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle.get(), &facts))
        return std::nullopt;
    return facts;
}

/// REPARSE_DATA_BUFFER, which only the driver kit declares.
struct LinkData {
    DWORD tag;
    WORD length, reserved;
    WORD targetOffset, targetBytes, shownOffset, shownBytes;
    std::array<char, MAXIMUM_REPARSE_DATA_BUFFER_SIZE> rest; ///< flags if it is a symbolic link, and then the names
};

/// One file, link or empty folder.
DWORD removeEntry(const Path& path)
{
    const std::wstring name = systemName(path);
    const DWORD attributes = GetFileAttributesW(name.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return troubleOf(GetLastError()) == Trouble::NoSuchPath ? 0 : GetLastError();
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) // such a file cannot be deleted
        SetFileAttributesW(name.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    return whenNotInUse([&] {
        return outcomeOf((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? RemoveDirectoryW(name.c_str())
                                                                      : DeleteFileW(name.c_str()));
    });
}

/// What the user chose for the Recycle Bin of the drive at `root`.
std::optional<DWORD> trashSetting(const wchar_t* root, const wchar_t* name)
{
    std::array<wchar_t, MAX_PATH> volume{}; // \\?\Volume{GUID}\, of which the key takes the braces
    if (!GetVolumeNameForVolumeMountPointW(root, volume.data(), volume.size()))
        return std::nullopt;
    const std::wstring_view whole = volume.data();
    std::wstring key = LR"(Software\Microsoft\Windows\CurrentVersion\Explorer\BitBucket\Volume\)";
    key += whole.substr(whole.find(L'{'), whole.find(L'}') + 1 - whole.find(L'{'));
    DWORD value = 0;
    DWORD size = sizeof(value);
    const bool isSet =
        RegGetValueW(HKEY_CURRENT_USER, key.c_str(), name, RRF_RT_REG_DWORD, nullptr, &value, &size) == 0;
    return isSet ? std::optional(value) : std::nullopt;
}

} // namespace

bool isFolder(const Path& path)
{
    const auto facts = factsOf(path);
    return facts && (facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool isRegularFile(const Path& path)
{
    const auto facts = factsOf(path);
    return facts && (facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

std::uint64_t nameCountOf(const Path& path)
{
    const auto facts = factsOf(path);
    return facts ? facts->nNumberOfLinks : 0;
}

bool isThere(const Path& path)
{
    return GetFileAttributesW(systemName(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

bool isLink(const Path& path)
{
    const OwnedHandle handle = openToAsk(path, FILE_FLAG_OPEN_REPARSE_POINT);
    FILE_ATTRIBUTE_TAG_INFO facts{};
    return handle && GetFileInformationByHandleEx(handle.get(), FileAttributeTagInfo, &facts, sizeof(facts)) &&
           isLinkByTag(facts.FileAttributes, facts.ReparseTag);
}

Path linkTargetOf(const Path& path)
{
    const OwnedHandle handle = openToAsk(path, FILE_FLAG_OPEN_REPARSE_POINT);
    LinkData link{};
    DWORD size = 0;
    if (!handle ||
        !DeviceIoControl(handle.get(), FSCTL_GET_REPARSE_POINT, nullptr, 0, &link, sizeof(link), &size, nullptr))
        return {};
    // That of WSL and Cygwin: after a version number, the target in UTF-8.
    constexpr DWORD linuxLinkTag = 0xA000001D;
    constexpr std::size_t linuxTargetOffset = 12;
    if (link.tag == linuxLinkTag && size > linuxTargetOffset)
        return std::string(reinterpret_cast<const char*>(&link) + linuxTargetOffset, size - linuxTargetOffset);
    if (link.tag != IO_REPARSE_TAG_SYMLINK && link.tag != IO_REPARSE_TAG_MOUNT_POINT)
        return {};
    const std::size_t start = link.targetOffset + (link.tag == IO_REPARSE_TAG_SYMLINK ? sizeof(DWORD) : 0);
    if (start + link.targetBytes > link.rest.size())
        return {};
    std::wstring target(link.targetBytes / sizeof(wchar_t), L'\0');
    std::memcpy(target.data(), link.rest.data() + start, target.size() * sizeof(wchar_t));
    // An absolute one is in the kernel's spelling: \??\C:\runs.
    if (target.starts_with(LR"(\??\)"))
        target.replace(0, 4, target.find(L':') == 5 ? L"" : LR"(\\?\)");
    return target;
}

std::vector<FolderEntry> entriesOf(const Path& folder)
{
    const std::wstring pattern = folder.empty() ? std::wstring() : systemName(folder / "*");
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr,
                                     FIND_FIRST_EX_LARGE_FETCH);
    DWORD code = outcomeOf(search != INVALID_HANDLE_VALUE); // NOLINT(performance-no-int-to-ptr)
    const std::unique_ptr<void, decltype(&FindClose)> closer(code == 0 ? search : nullptr, FindClose);
    std::vector<FolderEntry> entries;
    for (; code == 0; code = outcomeOf(FindNextFileW(search, &found))) {
        const std::wstring_view name = &found.cFileName[0];
        const bool link = isLinkByTag(found.dwFileAttributes, found.dwReserved0);
        if (name != L"." && name != L"..")
            entries.push_back({folder / name, link, !link && (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0});
    }
    // The root of an empty drive has not even the two dots.
    if (code != ERROR_NO_MORE_FILES && (code != ERROR_FILE_NOT_FOUND || !isFolder(folder)))
        throw readError(code, folder.string());
    std::ranges::sort(entries, {}, &FolderEntry::path);
    return entries;
}

bool createFolder(const Path& folder)
{
    const std::wstring name = systemName(folder);
    const DWORD code = outcomeOf(CreateDirectoryW(name.c_str(), nullptr));
    if (code != 0 && code != ERROR_ALREADY_EXISTS)
        throw writeError(code, folder.string());
    return code == 0;
}

void tryToRemove(const Path& path) noexcept
{
    removeEntry(path);
}

void removeFile(const Path& path)
{
    if (const DWORD code = removeEntry(path); code != 0)
        throw removeError(code, path.string());
}

std::optional<std::uint64_t> roomInTrash(const Path& path)
{
    std::array<wchar_t, MAX_PATH> root{};
    ULARGE_INTEGER capacity{};
    // Shares and removable drives have no Recycle Bin.
    if (!GetVolumePathNameW(std::filesystem::absolute(path).c_str(), root.data(), root.size()) ||
        GetDriveTypeW(root.data()) != DRIVE_FIXED || !GetDiskFreeSpaceExW(root.data(), nullptr, &capacity, nullptr) ||
        trashSetting(root.data(), L"NukeOnDelete").value_or(0) != 0)
        return 0;
    const std::optional<DWORD> megabytes = trashSetting(root.data(), L"MaxCapacity");
    const std::uint64_t cap = megabytes ? std::uint64_t{*megabytes} << 20U : capacity.QuadPart / 20;
    SHQUERYRBINFO bin{.cbSize = sizeof(SHQUERYRBINFO)};
    SHQueryRecycleBinW(root.data(), &bin); // fails for one that has never been used
    return cap - std::min(cap, static_cast<std::uint64_t>(bin.i64Size));
}

void flushFolder(const Path& folder)
{
    DWORD ignored = 0;
    if (const OwnedHandle handle = openHandle(folder, FILE_ADD_FILE, 0, ignored))
        FlushFileBuffers(handle.get());
}

void requireWritable(const Path& folder)
{
    DWORD code = 0;
    if (openHandle(folder, FILE_ADD_FILE, 0, code) && !isFolder(folder))
        code = ERROR_DIRECTORY;
    // Any other failure says nothing about making a file.
    if (troubleOf(code) == Trouble::NoSuchPath || troubleOf(code) == Trouble::Denied)
        throw unwritableFolder(code, folder.string());
}

std::optional<std::uint64_t> freeBytesIn(const Path& folder)
{
    ULARGE_INTEGER available{};
    ULARGE_INTEGER capacity{};
    // The name of a share must end in a backslash.
    if (!GetDiskFreeSpaceExW(systemName(folder / "").c_str(), &available, &capacity, nullptr) || capacity.QuadPart == 0)
        return std::nullopt;
    return available.QuadPart;
}

bool ignoresCase(const Path& folder)
{
    // WSL makes folders that do not.
    const OwnedHandle handle = openToAsk(folder);
    FILE_CASE_SENSITIVE_INFO facts{};
    return !handle || !GetFileInformationByHandleEx(handle.get(), FileCaseSensitiveInfo, &facts, sizeof(facts)) ||
           (facts.Flags & FILE_CS_FLAG_CASE_SENSITIVE_DIR) == 0;
}

} // namespace tare
