#include "platform/process.h"

#include "platform/errors.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <dlfcn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace tare {
namespace {

std::atomic<int> interrupt = 0;
std::atomic<bool> deferred = false;

void noteInterrupt(int signal)
{
    interrupt = signal;
    if (!deferred)
        exitIfInterrupted();
}

/// libtorch and its BLAS end or hang the process if they run out of address space while they load. They take 500 MB,
/// of which 190 MB are writable.
void requireRoomForTorch()
{
    constexpr std::size_t addresses = std::size_t{640} << 20U;
    constexpr std::size_t writable = std::size_t{256} << 20U;
    for (const auto& [size, access] : {std::pair(addresses, PROT_NONE), std::pair(writable, PROT_READ | PROT_WRITE)}) {
        void* room = mmap(nullptr, size, access, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0);
        if (room == MAP_FAILED)
            throw std::bad_alloc();
        munmap(room, size);
    }
}

} // namespace

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN);
    // Tare has its own threads. These libraries would start one for each core, and abort where they cannot.
    for (const char* name : {"OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"})
        setenv(name, "1", 1);
    constexpr rlim_t enoughFiles = 10240; // the most that macOS grants
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < enoughFiles) {
        files.rlim_cur = std::min(files.rlim_max, enoughFiles);
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void exitOnInterrupt(int /*status*/)
{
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
    return interrupt != 0;
}

void exitIfInterrupted()
{
    const int signal = interrupt;
    if (signal == 0)
        return;
    std::signal(signal, SIG_DFL);
    sigset_t blocked; // as it is inside its handler
    sigemptyset(&blocked);
    sigaddset(&blocked, signal);
    pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
    std::raise(signal);
    _exit(128 + signal); // the first process of a container cannot be ended so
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
    requireRoomForTorch();
    void* handle = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = handle ? dlsym(handle, function) : nullptr;
    if (!address) {
        const char* reason = dlerror();
        throw missingModule(reason ? reason : file);
    }
    return address;
}

} // namespace tare
