#include "inputs/textfile.h"

#include "base/strings.h"
#include "jobs/publish/publish.h"
#include "platform/folder.h"

#include <algorithm>

namespace tare {

std::string readTextFile(const Path& path, std::uint64_t mostBytes)
{
    if (isFolder(path))
        throw Error(Error::Code::Io, Text::tr("It is a folder."), Text::tr("Check the path."), path.string());
    const File file = File::openForReading(path);
    if (file.stamp().size > mostBytes)
        throw Error(
            Error::Code::Limit,
            Text::tr("It is too large for a text file of settings: the limit is %1.").with(formatBytes(mostBytes)),
            Text::tr("Check the path."), path.string());
    std::string bytes(file.stamp().size, '\0');
    file.read(0, bytes);
    return textFromFile(bytes);
}

void writeTextFile(const Path& path, std::string_view text, IfExists ifExists)
{
    requireValidName(path);
    TemporaryFile temporary({.base = path});
    temporary.file().write(0, text);
    temporary.file().flush();
    if (ifExists == IfExists::Overwrite)
        temporary.file().copyAccessFrom(path);
    Protected nothing;
    temporary.publish(path, ifExists, nothing, JobControl());
}

} // namespace tare
