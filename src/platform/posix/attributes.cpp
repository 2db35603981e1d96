#include "platform/posix/attributes.h"

#include <algorithm>
#include <array>

#include <sys/xattr.h>

#ifdef __APPLE__
#include <sys/acl.h>
#endif

namespace tare {

std::string attributeOf(const Path& path, const char* name)
{
    std::string value(std::size_t{64} << 10U, '\0'); // the most that Linux stores
#ifdef __APPLE__
    const ssize_t size = getxattr(path.c_str(), name, value.data(), value.size(), 0, 0);
#else
    const ssize_t size = getxattr(path.c_str(), name, value.data(), value.size());
#endif
    return value.substr(0, static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
}

bool setAttribute(int descriptor, const char* name, std::string_view value)
{
#ifdef __APPLE__
    return fsetxattr(descriptor, name, value.data(), value.size(), 0, 0) == 0;
#else
    return fsetxattr(descriptor, name, value.data(), value.size(), 0) == 0;
#endif
}

#ifdef __APPLE__

bool hasAccessList(const Path& /*path*/)
{
    return false; // there, a list leaves the meaning of the permission bits alone
}

bool copyAccessList(const Path& from, int to)
{
    acl_t list = acl_get_file(from.c_str(), ACL_TYPE_EXTENDED);
    const bool hasList = list != nullptr;
    list = hasList ? list : acl_init(0);
    const bool isSet = acl_set_fd_np(to, list, ACL_TYPE_EXTENDED) == 0;
    acl_free(list);
    return isSet || !hasList;
}

#else

constexpr const char* posixList = "system.posix_acl_access";

bool hasAccessList(const Path& path)
{
    return !attributeOf(path, posixList).empty();
}

bool copyAccessList(const Path& from, int to)
{
    fremovexattr(to, posixList);
    return std::ranges::all_of(std::array{posixList, "system.nfs4_acl"}, [&](const char* name) {
        const std::string list = attributeOf(from, name);
        return list.empty() || setAttribute(to, name, list);
    });
}

#endif

} // namespace tare
