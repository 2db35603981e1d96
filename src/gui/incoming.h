#pragma once

#include "platform/file.h"

#include <vector>

class QMimeData;

/// The paths that other programs hand to the window.
namespace tare {

/// The files and folders of a drop. Addresses on the web are left out.
std::vector<Path> localPaths(const QMimeData& data);
/// The clipboard's files or, failing that, the full paths in its text.
std::vector<Path> pathsInClipboard();

} // namespace tare
