#pragma once

#include "jobs/publish/publish.h"
#include "plan/plan.h"
#include "platform/folder.h"

/// Puts a sharded model in the place of another, so that no index ever names shards of both.
namespace tare {

/// What is there already under the name of a plan's set.
struct OldSet {
    /// Those that have to go: its one file, its index, and then its shards.
    std::vector<Path> files;
    /// Its one file or its index, if there is either.
    std::optional<Path> head;
    /// One of these two is an input, so it stays beside the new set.
    std::optional<Path> staying;
};

/// `NAME.replaced`, which a SetSwap leaves if it is killed.
bool isSetAsideFolder(const FolderEntry& entry);
Text describeSetAsideFolder();
/// Such a name that nothing has yet.
Path setAsideFolderFor(const Path& whole);

/// Only names that `whole` could give are looked at, whatever an old index says.
OldSet findOldSet(const Destination& whole, const std::vector<Path>& newFiles, const Protected& protectedFiles);

/// Throws if it has files, unless they may be replaced.
void requireRemovable(const OldSet& old, bool mayReplace, const Protected& protectedFiles);

/// Moves the old files into a folder beside them while the new ones are published. Unless it is committed, it takes the
/// new ones away and puts the old ones back. If the process is killed, that folder stays.
class SetSwap {
public:
    explicit SetSwap(Destination whole) : m_whole(std::move(whole)) {}
    ~SetSwap();
    SetSwap(const SetSwap&) = delete;
    SetSwap& operator=(const SetSwap&) = delete;

    void setAside(const OldSet& old, const Protected& protectedFiles);
    void notePublished(const Path& file) { m_published.push_back(file); }
    /// The old files are then deleted at its end.
    void commit();

private:
    [[nodiscard]] Path placeAside(const Path& file) const;

    Destination m_whole;
    Path m_folder;
    std::vector<Path> m_setAside;
    std::vector<Path> m_published;
};

} // namespace tare
