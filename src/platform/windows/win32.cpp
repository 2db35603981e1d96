#include "platform/windows/win32.h"

namespace tare {

std::wstring systemName(const Path& path)
{
    // The long form is taken literally, so slashes and dots are resolved first.
    std::wstring name(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = GetFullPathNameW(path.c_str(), static_cast<DWORD>(name.size()), name.data(), nullptr)) >
           name.size())
        name.resize(length);
    name.resize(length);
    if (name.empty() || name.starts_with(LR"(\\?\)") || name.starts_with(LR"(\\.\)"))
        return name;
    return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

OwnedHandle openHandle(const Path& path, DWORD access, DWORD flags, DWORD& code, DWORD disposition)
{
    const std::wstring name = systemName(path);
    HANDLE handle = CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the constant is defined
    code = outcomeOf(handle != INVALID_HANDLE_VALUE);
    return OwnedHandle(code == 0 ? handle : nullptr);
}

OwnedHandle openToAsk(const Path& path, DWORD flags)
{
    DWORD ignored = 0;
    return openHandle(path, FILE_READ_ATTRIBUTES, flags, ignored);
}

DWORD outcomeOf(BOOL worked)
{
    return worked ? 0 : GetLastError();
}

DWORD whenNotInUse(const std::function<DWORD()>& call)
{
    DWORD code = call();
    for (DWORD pauseMs = 1; pauseMs <= 1024 && (troubleOf(code) == Trouble::InUse || code == ERROR_ACCESS_DENIED);
         pauseMs *= 2) {
        Sleep(pauseMs);
        code = call();
    }
    return code;
}

} // namespace tare
