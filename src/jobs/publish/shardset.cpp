#include "jobs/publish/shardset.h"

#include "base/globs.h"
#include "formats/input.h"
#include "jobs/publish/verify.h"
#include "plan/convert/sharding.h"
#include "platform/folder.h"
#include "platform/walk.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

constexpr std::string_view setAsideEnding = ".replaced";

Path newFolderBeside(const Path& whole)
{
    while (true) {
        if (const Path folder = setAsideFolderFor(whole); createFolder(folder))
            return folder;
    }
}

} // namespace

bool isSetAsideFolder(const FolderEntry& entry)
{
    const std::string ending = entry.path.extension().string();
    return entry.isFolder && (ending == setAsideEnding || matchesGlob(std::string(setAsideEnding) + "-[0-9]*", ending));
}

Path setAsideFolderFor(const Path& whole)
{
    for (int number = 1;; ++number) {
        const Path folder = Path(whole).concat(setAsideEnding).concat(number == 1 ? "" : "-" + std::to_string(number));
        if (!isThere(folder))
            return folder;
    }
}

Text describeSetAsideFolder()
{
    return Text::tr("It holds files of an earlier model, and was left when Tare was killed while replacing that. "
                    "Delete it, or move its files back.");
}

OldSet findOldSet(const Destination& whole, const std::vector<Path>& newFiles, const Protected& protectedFiles)
{
    const Path index = indexDestination(whole).path();
    std::set<Path> shards;
    for (const Path& named :
         isThere(index) && !protectedFiles.contains(index) ? filesOfModel(index) : std::vector<Path>()) {
        if (named.parent_path() == index.parent_path() && isShardName(whole, named.filename().string()))
            shards.insert(named);
    }
    if (newFiles.size() > 1)
        shards.insert(newFiles.begin(), newFiles.end() - 1);

    OldSet old;
    for (const Path& path : {whole.path(), index}) {
        if (!isThere(path))
            continue;
        if (protectedFiles.contains(path) && path != newFiles.back()) {
            old.staying = path;
            continue;
        }
        old.head = path;
        if (newFiles.size() > 1 || path == index) // one file replaces another in one step
            old.files.push_back(path);
    }
    std::ranges::copy_if(shards, std::back_inserter(old.files), [&](const Path& path) {
        return isThere(path) && (!protectedFiles.contains(path) || std::ranges::contains(newFiles, path));
    });
    return old;
}

void requireRemovable(const OldSet& old, bool mayReplace, const Protected& protectedFiles)
{
    for (const Path& file : old.files) {
        const IfExists ifExists = mayReplace ? IfExists::Overwrite : IfExists::Refuse;
        checkDestination({.base = file, .ifExists = ifExists}, 0, 0, protectedFiles);
    }
}

SetSwap::~SetSwap()
{
    for (const Path& file : std::views::reverse(m_published))
        tryToRemove(file);
    // The index goes back last, and only to all its shards. What cannot go back stays in the folder.
    for (const Path& file : std::views::reverse(m_setAside)) {
        if (!attempt({}, [&] { return renameNoReplace(placeAside(file), file); }).value_or(false))
            return;
    }
    if (!m_folder.empty())
        tryToRemoveTree(m_folder);
}

Path SetSwap::placeAside(const Path& file) const
{
    return m_folder / (m_whole.base.has_parent_path() ? file.lexically_relative(m_whole.folder()) : file);
}

void SetSwap::setAside(const OldSet& old, const Protected& protectedFiles)
{
    if (old.files.empty())
        return;
    requireRemovable(old, true, protectedFiles);
    m_folder = newFolderBeside(m_whole.path());
    for (const Path& file : old.files) {
        if (!isThere(file))
            continue;
        createFolders(placeAside(file).parent_path());
        renameReplacing(file, placeAside(file));
        m_setAside.push_back(file);
    }
    flushFolder(m_folder);
    flushFolder(m_whole.folder());
}

void SetSwap::commit()
{

    m_setAside.clear();
    m_published.clear();
}

} // namespace tare
