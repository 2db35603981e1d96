#pragma once

#include "formats/format.h"

#include <set>

namespace tare {

/// One folder's names and a way to its files, be it on disk or inside an archive.
struct Directory {
    /// For messages. On disk it is the path.
    std::string name;
    std::set<std::string> files;
    /// Links to folders too.
    std::set<std::string> folders;
    Opener open;
    /// Takes a path with slashes. What is not there is empty.
    std::function<Directory(const std::string& subfolder)> enter;

    /// Of a small file. Empty if it is not there or cannot be read.
    [[nodiscard]] std::string textOf(const std::string& file) const;
};

} // namespace tare
