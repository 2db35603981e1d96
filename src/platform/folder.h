#pragma once

#include "platform/file.h"

#include <vector>

/// Folders and what is in them. Use these in place of std::filesystem's calls, which on Windows stop at 260 characters
/// and do not take a junction for a link.
namespace tare {

// These follow links.
bool isFolder(const Path& path);
bool isRegularFile(const Path& path);
/// How many hard links the file has; 0 if it cannot be reached.
std::uint64_t nameCountOf(const Path& path);

/// Whether anything has that name, be it a link that leads nowhere.
bool isThere(const Path& path);
/// A symbolic link, a junction, or a link that WSL made.
bool isLink(const Path& path);
/// What the link says; empty if it is none.
Path linkTargetOf(const Path& path);

struct FolderEntry {
    Path path;
    bool isLink = false;
    bool isFolder = false; ///< and not a link to one
};

FolderEntry entryAt(const Path& path);
/// Sorted by name. Throws if the folder cannot be read.
std::vector<FolderEntry> entriesOf(const Path& folder);
/// The same, but none if it cannot be read.
std::vector<FolderEntry> entriesIfAny(const Path& folder);

/// False if the name is taken.
bool createFolder(const Path& folder);
/// With those above it. A failure shows when a file is made there, with the same reason.
void createFolders(const Path& folder);
/// Removes a file, a link or an empty folder, if it can.
void tryToRemove(const Path& path) noexcept;
/// Removes a file or a link, even a read-only one.
void removeFile(const Path& path);
/// How many more bytes the trash of that file's disk takes before it drops its oldest items. Nothing if it has no cap.
std::optional<std::uint64_t> roomInTrash(const Path& path);

/// Makes a rename in the folder durable, as far as its file system allows.
void flushFolder(const Path& folder);
/// Throws unless new files can be made in the existing `folder`.
void requireWritable(const Path& folder);
/// Nothing if its disk reports no size, as some network file systems do.
std::optional<std::uint64_t> freeBytesIn(const Path& folder);
/// The folder itself if it exists, or else the nearest above it that does.
Path nearestExisting(Path folder);
/// Whether "a" and "A" are known to be one name in the existing `folder`.
bool ignoresCase(const Path& folder);

} // namespace tare
