#include "platform/attributes.h"

#include "checkpoint/error.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <tuple>
#include <utility>

namespace tare {

void copyAttributes(const Path& from, const Path& to)
{
    // The owner first: changing it can clear permission bits.
    if (struct stat status{}; stat(from.c_str(), &status) == 0 && chown(to.c_str(), status.st_uid, status.st_gid) != 0)
        std::ignore = chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid);
    // Some file systems have neither, which is no reason to fail.
    std::error_code error;
    if (const auto time = std::filesystem::last_write_time(from, error); !error)
        std::filesystem::last_write_time(to, time, error);
    if (const auto status = std::filesystem::status(from, error); !error)
        std::filesystem::permissions(to, status.permissions(), error);
}

bool isProcessAlive(std::uint64_t id)
{
    return !std::in_range<pid_t>(id) || kill(static_cast<pid_t>(id), 0) == 0 || errno != ESRCH;
}

} // namespace tare
