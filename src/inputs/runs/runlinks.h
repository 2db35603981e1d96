#pragma once

#include "inputs/runs/runs.h"
#include "platform/folder.h"

/// What refers to a checkpoint from outside: links, pointer files and adapters.
namespace tare {

struct Pointed {
    /// As it is spelled in the pointer's folder, if something there has that name in any letter case.
    std::string name;
    /// Nothing if it is not there.
    std::optional<FileId> id;
    /// It is there, but in another folder than the pointer.
    bool isElsewhere = false;
};
/// The end of a chain of links, or what a text pointer names. Any other file points at itself.
Pointed pointedAt(const Path& pointer);

/// The references in a tree.
class Links {
public:
    void addFolder(const Path& folder, const std::vector<FolderEntry>& entries);
    /// Any link may be in there, so it casts doubt on all that lies beside it.
    void addUnreadable(const Path& folder, const Error& why);

    /// Sets RunFile::neededAs and Run::doubt, and never clears them.
    void applyTo(Run& run) const;

private:
    void addLink(const Path& folder, const FolderEntry& link);
    void addNote(const Path& folder, const Path& note);
    void addAdapter(const Path& file);
    [[nodiscard]] std::optional<RunFile::Reason> needFor(const RunFile& file) const;
    [[nodiscard]] std::optional<Error> doubtAbout(const Path& folder) const;

    std::map<FileId, RunFile::Reason> m_targets;
    /// Of bases that are no longer where their adapter says.
    std::set<std::string> m_baseNames;
    /// By folder: for what lies in it, and for all that lies below it.
    std::map<FileId, Error> m_doubts;
    std::map<FileId, Error> m_deepDoubts;
};

} // namespace tare
