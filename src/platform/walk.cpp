#include "platform/walk.h"

namespace tare {
namespace {

void walkBelow(Listing listing, const Poll& poll, const Visitor& visitor)
{
    if (auto entries = attempt(listing.folder.string(), [&] { return entriesOf(listing.folder); }))
        listing.entries = std::move(*entries);
    else
        listing.error = entries.error();
    visitor.folder(listing);
    for (const FolderEntry& entry : listing.entries) {
        if (poll)
            poll();
        if (visitor.entry(entry, listing) && entry.isFolder)
            walkBelow({entry.path, listing.below / entry.path.filename()}, poll, visitor);
    }
}

} // namespace

void walk(const Path& root, const Poll& poll, const Visitor& visitor)
{
    walkBelow({root}, poll, visitor);
}

void tryToRemoveTree(const Path& root)
{
    for (const FolderEntry& entry : entryAt(root).isFolder ? entriesIfAny(root) : std::vector<FolderEntry>())
        tryToRemoveTree(entry.path);
    tryToRemove(root);
}

} // namespace tare
