#include "platform/process.h"

#include "checkpoint/error.h"

#include <algorithm>
#include <atomic>
#include <csignal>

#include <dlfcn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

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

std::uint64_t processId()
{
    return static_cast<std::uint64_t>(getpid());
}

void* loadModuleFunction(const std::string& module, const char* function)
{
    // A bare name is looked up along the program's run path, which the build points at its modules.
    const std::string file = "lib" + module + ".so";
    void* handle = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = handle ? dlsym(handle, function) : nullptr;
    if (!address) {
        const char* reason = dlerror();
        throw Error(Error::Code::Internal,
                    Text::tr("A part of Tare could not be loaded: %1.").with(reason ? reason : file),
                    Text::tr("Install Tare again."));
    }
    return address;
}

} // namespace tare
