#include "jobs/publish/staging.h"

#include "jobs/publish/embeddedhashes.h"
#include "jobs/publish/oldfolder.h"
#include "jobs/publish/shardset.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

class FolderOnDisk final : public StagedFolder {
public:
    /// An existing folder may be another disk's.
    FolderOnDisk(const Destination& place, const Origin& source, const Guard& limit)
        : StagedFolder(place, source, limit), m_temporary(isFolder(place.path()) ? place.path() : place.folder())
    {
    }

    void verify(JobControl& control) override
    {
        std::set<Path> folders;
        for (const Entry& entry : entries()) {
            verifyOutput(openFile(stagedPathOf(entry.name)), entry.expected, control);
            for (Path above = stagedPathOf(entry.name); above != m_temporary.path();)
                folders.insert(above = above.parent_path());
        }
        std::ranges::for_each(folders, flushFolder);
    }

    void publish(const std::function<void(const Path&)>& agree, Protected& protectedFiles, bool isForced,
                 const JobControl& control) override
    {
        const Path target = folder().path();
        if (m_temporary.path().parent_path() != target && renameNoReplace(m_temporary.path(), target))
            flushFolder(folder().folder());
        else
            moveInto(target, agree, protectedFiles, isForced, control);
        for (const Entry& entry : entries()) {
            if (const auto stamp = stampOf(target / entry.name))
                protectedFiles.add(stamp->id);
            rememberOrigin(target / entry.name, origin());
        }
    }

private:
    [[nodiscard]] Path stagedPathOf(const std::string& name) const
    {
        return m_temporary.path() / Path(name).make_preferred();
    }

    Written writeEntry(const std::string& name, Output& output, CrcAudit& audit, JobControl& control) override
    {
        const Path path = stagedPathOf(name);
        const Path target = output.destination.path();
        createFolders(path.parent_path());
        const std::optional<File> file = File::createNew(path, target);
        if (!file) // on a disk that ignores letter case
            throw Error(Error::Code::Conflict, Text::tr("Two of its files would have this name."),
                        Text::tr("Rename one of them."), target.string());
        if (isRegularFile(target))
            file->copyAccessFrom(target);
        guard(*file);
        Written written = writeOutput(output, *file, audit, control);
        if (!written.unjudged) {
            fillInHashes(output, path, *file, written, control);
            labelWithOrigin(*file, origin());
            file->flush();
        }
        return written;
    }

    /// The folder itself stays, with the user's files in it. While the files change places, it holds no model that
    /// loads.
    void moveInto(const Path& target, const std::function<void(const Path&)>& agree, const Protected& protectedFiles,
                  bool isForced, const JobControl& control)
    {
        const FolderLock lock(target, control);
        NewFiles files;
        for (const Entry& entry : entries())
            files[entry.name] = entry.expected.isPlainBytes ? openFile(stagedPathOf(entry.name)) : nullptr;
        const OldFolder old = findOldFolder(target, files, control.poll());
        if (old.refusal && !isForced)
            throw Error(*old.refusal);
        std::ranges::for_each(old.going, agree);

        SetSwap swap({.base = target / "model"});
        swap.setAside({.files = old.going}, protectedFiles);
        std::vector<std::string> names(std::from_range, std::views::keys(files));
        std::ranges::stable_sort(names, {}, loadingRankOf);
        for (const std::string& name : names) {
            if (old.staying.contains(name))
                continue;
            createFolders((target / name).parent_path());
            if (!renameNoReplace(stagedPathOf(name), target / name))
                throw alreadyExists(target / name);
            swap.notePublished(target / name);
            flushFolder((target / name).parent_path());
        }
        swap.commit();
        for (const Path& file : old.going) {
            if (file.parent_path() != target)
                tryToRemove(file.parent_path());
        }
    }

    TemporaryFolder m_temporary;
};

} // namespace

const Written& StagedFolder::write(Output& output, CrcAudit& audit, JobControl& control)
{
    Entry& entry = m_entries.emplace_back(nameInFolder(output, m_folder));
    entry.written = writeEntry(entry.name, output, audit, control);
    if (!entry.written.unjudged)
        entry.expected = expectationOf(output, entry.written);
    return entry.written;
}

std::string nameInFolder(const Output& output, const Destination& folder)
{
    return output.destination.path().lexically_relative(folder.path()).generic_string();
}

std::unique_ptr<StagedFolder> stageOnDisk(const Destination& folder, const Origin& origin,
                                          const StagedFolder::Guard& guard)
{
    return std::make_unique<FolderOnDisk>(folder, origin, guard);
}

} // namespace tare
