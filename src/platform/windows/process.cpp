#include "platform/process.h"

#include "platform/folder.h"
#include "platform/windows/win32.h"

#include <shlwapi.h>

#include <atomic>
#include <utility>

namespace tare {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> deferred = false;
std::atomic<int> interruptStatus = 1;

/// Runs on a thread of its own.
BOOL WINAPI noteInterrupt(DWORD event)
{
    interrupted = true;
    if (!deferred)
        exitIfInterrupted();
    // When the console closes, returning ends the process. Until then Windows gives it a few seconds to clean up.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

HANDLE handleOf(std::FILE* stream)
{
    return GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
}

/// A console takes UTF-16 whatever its code page, which belongs to the shell and is left alone.
bool printToConsole(HANDLE console, std::string_view text)
{
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is passed
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    DWORD count = 0;
    for (std::wstring_view rest = wide; !rest.empty(); rest.remove_prefix(count)) {
        if (!WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &count, nullptr) || count == 0)
            return false;
    }
    return true;
}

} // namespace

void prepareProcess()
{
    SetDllDirectoryW(L"");                // the current folder may be a download
    SetErrorMode(SEM_FAILCRITICALERRORS); // an empty card reader is an error, not a dialog
}

void returnFreedMemory() {}

void exitOnInterrupt(int status)
{
    interruptStatus = status;
    SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

void deferInterrupts()
{
    deferred = true;
}

bool wasInterrupted()
{
    return interrupted;
}

void exitIfInterrupted()
{
    if (interrupted)
        TerminateProcess(GetCurrentProcess(), static_cast<UINT>(interruptStatus.load()));
}

std::optional<int> terminalColumns(std::FILE* stream)
{
    HANDLE console = handleOf(stream);
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    // What is drawn on a terminal has escape sequences.
    if (!GetConsoleMode(console, &mode) || !SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) ||
        !GetConsoleScreenBufferInfo(console, &screen))
        return std::nullopt;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool print(std::FILE* stream, std::string_view text)
{
    HANDLE handle = handleOf(stream);
    if (DWORD mode = 0; GetConsoleMode(handle, &mode))
        return printToConsole(handle, text);
    for (DWORD count = 0; !text.empty(); text.remove_prefix(count)) {
        const DWORD code = outcomeOf(WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &count, nullptr));
        if (code != 0)
            return code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED;
    }
    return true;
}

std::vector<std::string> expandWildcards(const std::string& word)
{
    const Path pattern = word;
    const std::wstring wanted = pattern.filename().native();
    if (wanted.find_first_of(L"*?") == std::wstring::npos) // no file's name can hold either
        return {word};
    std::vector<std::string> names;
    // Not by FindFirstFile's own matching, which sees short names too: *.pth would find a.pth-old.
    for (const FolderEntry& entry : entriesIfAny(pattern.has_parent_path() ? pattern.parent_path() : ".")) {
        const Path name = entry.path.filename();
        const bool isHidden = name.native().starts_with(L'.') && !wanted.starts_with(L'.');
        if (!isHidden && PathMatchSpecW(name.c_str(), wanted.c_str()))
            names.push_back((pattern.parent_path() / name).string());
    }
    return names.empty() ? std::vector{word} : names;
}

std::uint64_t processId()
{
    return GetCurrentProcessId();
}

bool isProcessAlive(std::uint64_t id)
{
    if (!std::in_range<DWORD>(id))
        return true;
    const OwnedHandle process(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(id)));
    return process ? WaitForSingleObject(process.get(), 0) != WAIT_OBJECT_0 : GetLastError() != ERROR_INVALID_PARAMETER;
}

Path programFolder()
{
    std::wstring name(32768, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return Path(name).parent_path();
}

void* loadModuleFunction(const std::string& module, const char* function)
{
    const Path file = programFolder() / ("lib" + module + ".dll");
    HMODULE handle = LoadLibraryW(file.c_str());
    FARPROC address = handle ? GetProcAddress(handle, function) : nullptr;
    if (!address) {
        const DWORD code = GetLastError();
        throw missingModule(file.filename().string() + ": " + reasonFor(code));
    }
    return reinterpret_cast<void*>(address);
}

} // namespace tare
