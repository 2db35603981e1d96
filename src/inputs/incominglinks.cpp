#include "inputs/incominglinks.h"

#include "inputs/runs/runlinks.h"
#include "models/series.h"
#include "platform/walk.h"

namespace tare {

void addLinksAmong(const std::vector<FolderEntry>& entries, IncomingLinks& links)
{
    for (const FolderEntry& entry : entries) {
        if (entry.isLink) {
            if (const auto target = stampOf(entry.path))
                links.emplace(target->id, entry.path);
        } else if (!entry.isFolder && isTextPointerName(entry.path.filename().string())) {
            if (const auto target = pointedAt(entry.path).id)
                links.emplace(*target, entry.path);
        }
    }
}

const IncomingLinks& LinkWatch::linksIn(const Path& folder, bool isWholeTree, const Poll& poll)
{
    Look& look = m_looks[{folder, isWholeTree}];
    if (const auto start = std::chrono::steady_clock::now(); start >= look.staleAt) {
        IncomingLinks links;
        walk(folder, poll,
             {[&](const Listing& listing) { addLinksAmong(listing.entries, links); },
              [&](const FolderEntry& /*entry*/, const Listing& /*listing*/) { return isWholeTree; }});
        look = {std::move(links), start + (10 * (std::chrono::steady_clock::now() - start))};
    }
    return look.links;
}

std::optional<Path> LinkWatch::linkTo(const Path& file, const Path& tree, const Poll& poll)
{
    std::vector<std::pair<Path, bool>> places;
    if (!tree.empty())
        places.emplace_back(tree, true);
    for (Path above = std::filesystem::canonical(file); above.has_relative_path();)
        places.emplace_back(above = above.parent_path(), false);
    const FileId id = stampOf(file).value_or(FileStamp()).id;
    const std::scoped_lock lock(m_mutex);
    for (const auto& [folder, isWholeTree] : places) {
        const IncomingLinks& links = linksIn(folder, isWholeTree, poll);
        if (const auto found = links.find(id); found != links.end())
            return found->second;
    }
    return std::nullopt;
}

} // namespace tare
