#pragma once

#include "platform/file.h"

/// Hugging Face's cache. A repository there keeps its files in `blobs/`, named by their hashes, and links to them under
/// their own names in `snapshots/REVISION/`. Its library trusts all that it finds there.
namespace tare {

/// Such as `models--org--name`.
bool isHubRepository(const Path& folder);
/// Through any link to a folder. `folder` need not exist yet.
bool liesInHubCache(const Path& folder);
/// The name that a snapshot gives a blob, or else the file's own.
std::string nameInSnapshot(const Path& file);

} // namespace tare
