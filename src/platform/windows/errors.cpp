#include "platform/windows/win32.h"

#include <array>

namespace tare {

Trouble troubleOf(SystemCode code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_DIRECTORY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_CANT_RESOLVE_FILENAME: return Trouble::NoSuchPath;
    case ERROR_ACCESS_DENIED:
    case ERROR_NETWORK_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return Trouble::Denied;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case ERROR_DISK_QUOTA_EXCEEDED:
    case ERROR_FILE_TOO_LARGE: return Trouble::NoRoom;
    case ERROR_FILENAME_EXCED_RANGE: return Trouble::LongName;
    case ERROR_INVALID_NAME: return Trouble::BadName;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: return Trouble::InUse;
    default: return Trouble::Other;
    }
}

std::string reasonFor(SystemCode code)
{
    std::array<wchar_t, 512> buffer{};
    const DWORD length =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                       nullptr, code, 0, buffer.data(), static_cast<DWORD>(buffer.size()), nullptr);
    std::wstring reason(buffer.data(), length);
    reason.erase(reason.find_last_not_of(L" .\r\n") + 1);
    return reason.empty() ? "Windows error " + std::to_string(code) : Path(reason).string();
}

} // namespace tare
