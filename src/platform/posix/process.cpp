#include "platform/process.h"

#include "platform/errors.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <utility>

#include <dlfcn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace tare {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> deferred = false;
std::atomic<int> interruptStatus = 1;

void noteInterrupt(int /*signal*/)
{
    if (!deferred)
        _exit(interruptStatus);
    interrupted = true;
}

} // namespace

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
    constexpr rlim_t enoughFiles = 10240; // the most that macOS grants
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < enoughFiles) {
        files.rlim_cur = std::min(files.rlim_max, enoughFiles);
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void exitOnInterrupt(int status)
{
    interruptStatus = status;
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
    if (std::signal(SIGHUP, noteInterrupt) == SIG_IGN) // under nohup
        std::signal(SIGHUP, SIG_IGN);
    // A reader that goes away, as `head` does, must not end a job in mid-write.
    std::signal(SIGPIPE, SIG_IGN);
}

void deferInterrupts()
{
    deferred = true;
}

bool wasInterrupted()
{
    return interrupted;
}

std::optional<int> terminalColumns(std::FILE* stream)
{
    if (isatty(fileno(stream)) == 0)
        return std::nullopt;
    winsize size{};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool print(std::FILE* stream, std::string_view text)
{
    return (std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0) ||
           errno == EPIPE;
}

std::vector<std::string> expandWildcards(const std::string& word)
{
    return {word};
}

std::uint64_t processId()
{
    return static_cast<std::uint64_t>(getpid());
}

bool isProcessAlive(std::uint64_t id)
{
    return !std::in_range<pid_t>(id) || kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH;
}

Path programFolder()
{
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::vector<char> name(size);
    _NSGetExecutablePath(name.data(), &size);
    const Path program = name.data();
#else
    const Path program = "/proc/self/exe";
#endif
    std::error_code ignored;
    return std::filesystem::canonical(program, ignored).parent_path();
}

void* loadModuleFunction(const std::string& module, const char* function)
{
    // It is looked up along the program's run path, which the build points at its modules.
#ifdef __APPLE__
    const std::string file = "@rpath/lib" + module + ".so"; // a bare name is tried in the current folder too
#else
    const std::string file = "lib" + module + ".so";
#endif
    void* handle = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = handle ? dlsym(handle, function) : nullptr;
    if (!address) {
        const char* reason = dlerror();
        throw missingModule(reason ? reason : file);
    }
    return address;
}

} // namespace tare
