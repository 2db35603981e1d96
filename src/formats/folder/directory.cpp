#include "formats/folder/directory.h"

#include "base/limits.h"
#include "base/strings.h"

namespace tare {

std::string Directory::textOf(const std::string& file) const
{
    const auto read = [&] {
        const SourcePtr source = open(file);
        return source && source->size() <= limits::configBytes ? textFromFile(source->peek(0, source->size())) : "";
    };
    return attempt({}, read).value_or("");
}

} // namespace tare
