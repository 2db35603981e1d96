#pragma once

#include "platform/file.h"

#include <string_view>
#include <vector>

namespace tare {

struct Library {
    std::string_view name;
    std::string_view version;
    std::string_view licence;
};

std::string_view tareVersion();
/// Those that Tare's own code calls, in the versions that it was built with.
std::vector<Library> librariesUsed();

/// The name that the desktop knows Tare by.
std::string_view appId();
// Where a package has these. A build folder has none of them.
Path documentsFolder();
Path pluginsFolder();
Path fontsFolder();

} // namespace tare
