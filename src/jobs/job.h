#pragma once

#include "compute/floats.h"
#include "formats/input.h"
#include "jobs/publish/publish.h"
#include "models/overview.h"
#include "plan/plan.h"

#include <functional>

namespace tare {

/// With more, a job's bookkeeping takes noticeable time and memory.
inline constexpr std::size_t manyTensors = 20'000;

/// Pure, and called again if the job learns facts.
using Planner = std::function<Plan(const Inputs&, Facts&)>;
/// Opens an input in a way of its own, which may read all of it.
using InputOpener = std::function<std::unique_ptr<const Input>(const Path&, JobControl&)>;

/// Finds the files that go with an input, and adds each that it opens for copying to the list.
using CompanionFinder = std::function<Companions(const Input&, std::vector<InputFile>&, const Poll&)>;

struct Report;

/// Lets a job's output take the place of its input. Each step throws if it may not, or cannot.
class Succession {
public:
    virtual ~Succession() = default;
    virtual void vet(const Input& input, const Poll& poll) const = 0;
    /// Just before the output gets its name.
    virtual void vetAgain(const Poll& poll) const = 0;
    /// For a job that is planned, done, or skipped because its output is there. A preview only says what would go.
    virtual void conclude(Report& report, bool isPreview, JobControl& control) const = 0;
};

/// A file that a job took away, or would.
struct Removal {
    Path original;
    std::uint64_t bytes = 0;
    Disposal disposal = Disposal::Delete;
    /// Where it waits, once it is in the trash.
    Path inTrash;
    /// The new file that took its place, if one did.
    Path successor;
    /// The sidecars that followed that to another stem: before and after.
    std::vector<std::pair<Path, Path>> renamed;
};

struct Job {
    enum class Mode : std::uint8_t {
        Preview, ///< plans from the index alone, and gives an overview
        DryRun,  ///< also measures what the plan depends on, so that it is the one that would be written
        Write,
    };

    Path input;
    /// Opened, protected and watched for change as `input` is. The planner gets them as Inputs::further.
    std::vector<Path> furtherInputs;
    /// For `input`, if openInput() will not do.
    InputOpener opener;
    /// Choice::weights, which chooses among the models in an archive.
    std::optional<std::string> weights;
    /// Set if the planner wants Inputs::companions.
    CompanionFinder companions;
    /// The same for Inputs::furtherCompanions.
    CompanionFinder furtherCompanions;
    Planner planner;
    std::shared_ptr<const Succession> succession;
    /// For Origin::recipe.
    std::uint32_t recipeDigest = 0;
    /// An output that the same recipe made of the same input is no conflict.
    bool skipsIfDone = false;
    Mode mode = Mode::Write;
    Device device = Device::Auto;
    /// Its refusals become warnings. That never lets it replace an input.
    bool isForced = false;
    /// It was found in a folder, where a file without weights is no failure.
    bool isOptional = false;
    /// Nobody is there to ask, so it replaces no output with one from a damaged, diverged or slimmed input.
    bool isUnattended = false;
    /// Set if it is known beforehand that the job is skipped, or fails.
    std::optional<Text> skipReason;
    std::optional<Error> refusal;
    /// If a preview was shown: the files as they were then.
    std::vector<InputFile> previewed;
    /// If a preview was shown: the files that it would replace. No other may be replaced, nor one that has changed.
    std::optional<std::vector<InputFile>> agreedToReplace;
    /// Shared by the jobs of a batch.
    std::shared_ptr<Protected> protectedFiles = std::make_shared<Protected>();
};

struct Report {
    enum class Status : std::uint8_t { Done, Planned, Skipped, Failed, Cancelled };

    struct OutputFile {
        Path path;
        std::uint64_t bytes = 0;
        std::string sha256;
        /// A file with the same bytes was there, and stays.
        bool wasThere = false;
        std::optional<Disk> disk;
    };

    Status status = Status::Failed;
    Path input;
    std::uint64_t inputBytes = 0;
    /// Those of the further inputs too.
    std::vector<InputFile> inputFiles;
    /// Those that are copied into a folder.
    std::vector<InputFile> companionFiles;
    Text skipReason;
    std::optional<Error> error;
    // These are filled in as far as the job got.
    std::shared_ptr<const Overview> overview;
    std::shared_ptr<const Ledger> ledger;
    std::vector<OutputFile> outputs;
    /// Set if the outputs are the files of this model's folder, or are this zip of one.
    std::optional<Path> folder;
    /// The existing files that the outputs take the place of, which for shards may be more than their own names.
    std::vector<InputFile> replaced;
    std::vector<Removal> removals;
    /// By output name, for each tensor in which anything was counted.
    std::map<std::string, ValueCounts> counts;
    std::vector<Text> warnings;

    /// The outputs, with a model's folder as one.
    [[nodiscard]] std::vector<OutputFile> wholeOutputs() const;
};

/// The job that does what its preview showed, or fails.
Job asPreviewed(Job job, const Report& preview);

/// The executor. Never throws: every outcome is a report.
Report runJob(const Job& job, JobControl& control);

} // namespace tare
