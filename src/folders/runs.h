#pragma once

#include "folders/series.h"
#include "jobs/job.h"

/// Which files of training runs to keep.
namespace tare {

struct PruneOptions {
    /// Older checkpoints lose their optimizer and are cast, rather than being removed.
    bool saveInference = false;
    DType precision = DType::Float16;
    std::size_t keepLast = 1;
    /// Also the runs whose checkpoints are not `.pth` files.
    bool all = false;
    bool trash = false;
};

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
        // Found only while pruning.
        LastWithoutNan,
        BestIsDamaged,
        Changed,
    };
    enum class Outcome : std::uint8_t { Kept, Removed, Trashed, Slimmed, Failed };

    /// A file as it was when the plan was made.
    struct Content {
        Path path;
        FileStamp stamp;
        std::uint64_t names = 1;
    };

    Path path;
    bool isFolder = false;
    bool isLink = false;
    bool isLinkTarget = false;
    /// Itself, or the files in a folder.
    std::vector<Content> contents;
    std::optional<SeriesName> series;

    Reason reason = Reason::Stranger;
    /// Whether it is to be removed or slimmed.
    bool isTicked = false;
    std::uint64_t slimBytes = 0;
    /// More on the reason, or what slimming does.
    std::vector<Text> notes;

    Outcome outcome = Outcome::Kept;
    std::optional<Error> error;

    [[nodiscard]] std::string name() const { return path.filename().string(); }
    [[nodiscard]] std::uint64_t bytes() const;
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
    /// Why it is left whole.
    std::optional<Error> problem;
    std::vector<Text> warnings;

    [[nodiscard]] bool hasWork() const;
    /// Unticks every file that is still there.
    void leaveWhole(Error why);
};

/// Plans the whole tree, and changes nothing. It opens indexes only; pruneRun() reads the data.
std::vector<Run> planPruning(const Path& root, const PruneOptions& options, JobControl& control);

/// What the ticked files give back to the disk. A file that keeps another name gives nothing.
std::uint64_t bytesFreed(std::span<const Run> runs, const PruneOptions& options);

/// The stable names that JSON reports carry.
std::string_view nameOf(RunFile::Reason reason);
Text describe(RunFile::Reason reason);
/// Why the file stays or goes, with its notes.
std::string explanationOf(const RunFile& file);

} // namespace tare
