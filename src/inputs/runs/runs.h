#pragma once

#include "jobs/job.h"
#include "models/series.h"

/// Which files of training runs to keep.
namespace tare {

struct PruneOptions {
    /// Older checkpoints lose their optimizer and are cast, rather than being removed.
    bool saveInference = false;
    DType precision = DType::Float16;
    std::size_t keepLast = 1;
    std::size_t keepBest = 1;
    /// Also the runs whose checkpoints are not `.pth` files.
    bool all = false;
    bool trash = false;
    /// What would stay only because of a doubt goes too.
    bool force = false;
};

struct RunTraits;

struct RunFile {
    enum class Reason : std::uint8_t {
        Older, ///< the only reason to go
        Latest,
        Pointer,
        Newer,
        Recent,
        WrittenLast,
        Best,
        MayBeBest,
        Link,
        Linked,
        Stranger,
        Subnet,
        NotIncluded,
        RunLeftWhole,
        CannotBeSlimmed,
        LastResumable,
        AdapterBase,
        OtherRun,
        Unreadable,
        BesideDoubt,
        Result,
        // Found only while pruning.
        Unusable,
        LastWithoutNan,
        BestIsDamaged,
        Changed,
    };
    enum class Outcome : std::uint8_t { Kept, Removed, Trashed, Slimmed, Failed };

    /// A file as it was when the plan was made.
    struct Content {
        Path path;
        FileStamp stamp;
        /// 0 for a link.
        std::uint64_t names = 1;
    };

    Path path;
    bool isFolder = false;
    bool isLink = false;
    /// Of what it leads to. Nothing if that is not there.
    std::optional<FileId> id;
    /// Itself, or what the framework wrote into a folder, in the order of removal.
    std::vector<Content> contents;
    /// Those that the framework made in a folder.
    std::vector<Path> subfolders;
    /// What else lies in a folder. That always stays.
    std::vector<Path> foreign;
    std::optional<SeriesName> series;

    /// A pointer calls it the latest.
    bool isPointedAt = false;
    /// Set if a link or an adapter needs it.
    std::optional<Reason> neededAs;
    /// What its index says. Null if the plan does not depend on that.
    std::shared_ptr<const RunTraits> traits;
    /// Set once it is known not to be whole and usable.
    std::optional<Error> fault;

    Reason reason = Reason::Stranger;
    /// Whether it is to be removed or slimmed.
    bool isTicked = false;
    std::uint64_t slimBytes = 0;
    /// More on the reason, or what slimming does.
    std::vector<Text> notes;

    Outcome outcome = Outcome::Kept;
    /// What of it lies in the trash.
    std::vector<Removal> removals;
    std::optional<Error> error;

    [[nodiscard]] std::string name() const { return path.filename().string(); }
    [[nodiscard]] std::uint64_t bytes() const;
    [[nodiscard]] std::int64_t writtenNs() const;
    /// A copy of the latest or the best checkpoint, or a link to one.
    [[nodiscard]] bool isCopyOrLinkAs(Reason role) const;
    /// The user may overrule the plan, but not where that would leave a run without its latest, or break a link.
    [[nodiscard]] bool canBeTicked() const;
};

/// The checkpoints of one kind in one folder.
struct Run {
    Path folder;
    /// Empty if the files do not tell.
    std::string framework;
    bool isIncluded = true;
    std::vector<RunFile> files;
    /// For each series, the places of the files that stand in for those that go. They are read to the end first.
    std::map<std::string, std::vector<std::size_t>> proofs;
    /// Set if a link or a pointer that may need one of its files cannot be followed.
    std::optional<Error> doubt;
    /// Why it is left whole.
    std::optional<Error> problem;
    std::vector<Text> warnings;

    [[nodiscard]] bool hasWork() const;
    /// Unticks every file that is still there.
    void leaveWhole(Error why);
};

/// What the ticked files give back to the disk. A file that keeps another name gives nothing.
std::uint64_t bytesFreed(std::span<const Run> runs, const PruneOptions& options);

/// Tare cannot tell that the file may go, but knows of no need for it either.
bool isDoubt(RunFile::Reason reason);
/// The stable names that JSON reports carry.
std::string_view nameOf(RunFile::Reason reason);
Text describe(RunFile::Reason reason);
Text describeForeign(const RunFile& folder);
/// Why the file stays or goes, with its notes.
Text explanationOf(const RunFile& file);

} // namespace tare
