#include "platform/errors.h"

#include <cerrno>
#include <system_error>

namespace tare {

Trouble troubleOf(SystemCode code)
{
    switch (code) {
    case ENOENT:
    case ENOTDIR:
    case ELOOP: return Trouble::NoSuchPath;
    case EACCES:
    case EPERM:
    case EROFS: return Trouble::Denied;
    case ENOSPC:
    case EDQUOT:
    case EFBIG: return Trouble::NoRoom;
    case ENAMETOOLONG: return Trouble::LongName;
    case EILSEQ: return Trouble::BadName;
    case EBUSY: return Trouble::InUse;
    default: return Trouble::Other;
    }
}

std::string reasonFor(SystemCode code)
{
    return std::generic_category().message(code);
}

} // namespace tare
