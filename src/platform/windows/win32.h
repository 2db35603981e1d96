#pragma once

// Only for src/platform/windows.

#include "platform/errors.h"
#include "platform/file.h"

#include <windows.h>

#include <functional>
#include <memory>

namespace tare {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// The absolute name, in the form that has no limit of 260 characters. Empty if there is none.
std::wstring systemName(const Path& path);

/// Opens a file or a folder, and shares it in every way. If that fails it is null, and `code` says why.
OwnedHandle openHandle(const Path& path, DWORD access, DWORD flags, DWORD& code, DWORD disposition = OPEN_EXISTING);
/// Opens it only to ask about it, which no other program can prevent. Null if that fails.
OwnedHandle openToAsk(const Path& path, DWORD flags = 0);

/// Zero if the call just made has `worked`, or else its error.
DWORD outcomeOf(BOOL worked);
/// Virus scanners and indexers open every new file for a moment. So `call` is repeated for two seconds while its
/// outcome may mean that.
DWORD whenNotInUse(const std::function<DWORD()>& call);

} // namespace tare
