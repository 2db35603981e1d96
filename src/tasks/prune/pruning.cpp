#include "tasks/prune/pruning.h"

#include "formats/naming.h"
#include "inputs/runs/runscan.h"
#include "inputs/runs/runtraits.h"
#include "models/vocabulary.h"
#include "plan/slim/slim.h"
#include "tasks/check/check.h"
#include "tasks/prune/removal.h"
#include "tasks/prune/runrules.h"
#include "tasks/prune/slimfolder.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

using Outcome = RunFile::Outcome;

Job slimmingJob(const RunFile& file, const PruneOptions& options)
{
    const Destination inPlace{.base = file.path, .createFolders = false, .ifExists = IfExists::ReplaceInput};
    return {.input = file.path,
            .planner =
                [inPlace, precision = options.precision](const Inputs& inputs, Facts& facts) {
                    return planSlimming(inputs.checkpoint, precision, inPlace, facts);
                },
            .isOptional = true};
}

void spare(RunFile& file, RunFile::Reason reason, std::vector<Text> notes = {})
{
    file.isTicked = false;
    file.reason = reason;
    file.notes = std::move(notes);
}

void previewSlimming(RunFile& file, const PruneOptions& options, JobControl& control)
{
    if (file.isFolder) {
        const std::expected<RunFile, Text> going = optimizerFilesOf(file);
        file.slimBytes = file.bytes() - (going ? going->bytes() : 0);
        if (!going)
            spare(file, RunFile::Reason::CannotBeSlimmed, {going.error()});
        return;
    }
    if (file.contents.front().names > 1) {
        spare(file, RunFile::Reason::CannotBeSlimmed,
              {Text::tr("It is a link, or has other names, so it is not rewritten.")});
        return;
    }
    Job job = slimmingJob(file, options);
    job.mode = Job::Mode::Preview;
    const Report report = runJob(job, control);
    file.slimBytes = report.outputs.empty() ? file.bytes() : report.outputs.front().bytes;
    if (report.status == Report::Status::Skipped) // a damaged file fails, and says so, when its turn comes
        spare(file, RunFile::Reason::CannotBeSlimmed, {report.skipReason});
}

/// A doubt is the run's problem as long as it keeps all of its files.
void reportDoubt(Run& run)
{
    if (run.doubt && !run.hasWork() && std::ranges::contains(run.files, RunFile::Reason::BesideDoubt, &RunFile::reason))
        run.problem = run.doubt;
}

void planRun(Run& run, const PruneOptions& options, JobControl& control)
{
    studyRun(run, control);
    if (!run.isIncluded)
        return;
    applyRules(run, options);
    for (RunFile& file : run.files) {
        if (options.saveInference && file.canBeTicked())
            previewSlimming(file, options, control);
    }
    reportDoubt(run);
}

struct Verdict {
    std::optional<Error> fault;
    /// It is whole, and only its values are at fault.
    bool hasDiverged = false;
};

/// What `check` says of all that the framework wrote.
Verdict verdictOn(const RunFile& file, JobControl& control)
{
    Verdict verdict;
    bool hasWeights = false;
    const auto isForeign = [&file](const Found& input) {
        return std::ranges::any_of(file.foreign, [&](const Path& foreign) {
            return std::ranges::mismatch(foreign, input.path).in1 == foreign.end();
        });
    };
    for (Found& input : findInputsToCheck({file.path}, control.poll())) {
        if (isForeign(input))
            continue;
        std::erase_if(input.inside, isForeign);
        const Check check = checkInput(input, control);
        control.throwIfCancelled();
        hasWeights = hasWeights ||
                     (check.hasWeights && (!file.isFolder || !isTrainingStateFile(input.path.filename().string())));
        for (const Check::Problem& problem : check.problems) {
            if (problem.kind == Check::Problem::Kind::Dangerous) // its own trainer loads it, and it is whole
                continue;
            const bool isOfValues =
                problem.kind == Check::Problem::Kind::Nan || problem.kind == Check::Problem::Kind::Infinite;
            verdict = {Error(Error::Code::Damaged, problem.cause, problem.remedy, input.path.string()), isOfValues};
            if (!isOfValues)
                return verdict;
        }
    }
    if (!hasWeights && file.traits && !file.traits->architectures.empty())
        return {Error(Error::Code::NoWeights, Text::tr("It holds no weights."), {}, file.path.string())};
    return verdict;
}

class Pruner {
    using Reason = RunFile::Reason;

public:
    Pruner(Run& run, const PruneOptions& options, JobControl& control)
        : m_run(run), m_options(options), m_control(control)
    {
    }

    /// Each file that fails changes the plan, and others may then have to stand in.
    void verifyProofs()
    {
        m_control.phase = JobControl::Phase::Verifying;
        for (bool isProven = false; !isProven;) {
            isProven = true;
            for (RunFile* proof : proofs())
                isProven = passes(*proof) && isProven;
            if (!isProven)
                planAgain();
        }
    }

    void lookAtLinksAgain(FreshLinks& links)
    {
        // Where the plan showed a doubt, the user has overruled it.
        const std::optional<Error> shown = std::exchange(m_run.doubt, std::nullopt);
        links.applyTo(m_run, m_control);
        if (m_run.doubt && !m_options.force && !shown)
            throw Error(*m_run.doubt);
        for (RunFile& file : m_run.files) {
            if (file.isTicked && file.neededAs)
                spare(file, *file.neededAs);
        }
    }

    /// Trainers do not flush, so until now a power cut could take the new checkpoint along with the old.
    void flushProofs()
    {
        for (const RunFile* proof : proofs()) {
            for (const RunFile::Content& content : proof->contents)
                flushFile(content.path);
            std::ranges::for_each(proof->subfolders, flushFolder);
            if (proof->isFolder)
                flushFolder(proof->path);
        }
        flushFolder(m_run.folder);
    }

    void act()
    {
        for (RunFile& file : m_run.files) {
            if (!file.isTicked || !file.series)
                continue;
            m_control.throwIfCancelled();
            for (const std::size_t at : m_run.proofs[file.series->key]) {
                if (const RunFile& proof = m_run.files[at]; !proof.isTicked && !proof.error && !isUnchanged(proof))
                    throw changedSinceSeen(proof.path);
            }
            if (isUnchanged(file))
                actOn(file);
            else
                spare(file, Reason::Changed);
        }
    }

private:
    /// Those of each series that has work, and the copies of the latest and the best. The user may have ticked one.
    [[nodiscard]] std::set<RunFile*> proofs() const
    {
        std::set<RunFile*> files;
        for (RunFile& file : m_run.files) {
            if (file.isCopyOrLinkAs(Reason::Pointer) || file.isCopyOrLinkAs(Reason::Best))
                files.insert(&file);
            for (const std::size_t at :
                 file.isTicked&& file.series ? m_run.proofs[file.series->key] : std::vector<std::size_t>())
                files.insert(&m_run.files[at]);
        }
        std::erase_if(files, [](const RunFile* file) { return file->isTicked || file->fault; });
        return files;
    }

    /// Throws for a damaged latest. Reads each file once, however many names it has.
    bool passes(RunFile& file)
    {
        const auto [known, isNew] = m_verdicts.try_emplace(file.id);
        if (isNew)
            known->second = verdictOn(file, m_control);
        const auto& [fault, hasDiverged] = known->second;
        if (fault && !hasDiverged && (file.reason == Reason::Latest || file.reason == Reason::Pointer))
            throw Error(*fault);
        if (fault && isNew)
            m_run.warnings.push_back(Text::tr("%1: %2").with(file.name(), fault->cause));
        file.fault = fault;
        return !fault;
    }

    /// Nothing more goes than was agreed to. A tick by the user holds against the reason that was shown with it.
    void planAgain()
    {
        Run again = m_run;
        applyRules(again, m_options);
        m_run.proofs = again.proofs;
        for (const auto& [file, now] : std::views::zip(m_run.files, again.files)) {
            if (file.isTicked && !now.isTicked && now.reason != file.reason)
                spare(file, now.reason, now.notes);
        }
    }

    void actOn(RunFile& file)
    {
        const Result<Outcome> outcome = attempt(file.path.string(), [&] {
            if (m_options.saveInference)
                return slim(file);
            m_options.trash ? moveToTrash(file) : removeForGood(file);
            return m_options.trash ? Outcome::Trashed : Outcome::Removed;
        });
        if (outcome) {
            file.outcome = *outcome;
            return;
        }
        if (outcome.error().code == Error::Code::Cancelled)
            throw cancelled();
        file.outcome = Outcome::Failed;
        file.error = outcome.error();
        file.isTicked = false;
    }

    Outcome slim(RunFile& file)
    {
        if (const auto going = file.isFolder ? optimizerFilesOf(file) : std::unexpected(Text())) {
            requireOtherWeights(file, *going, m_control);
            removeForGood(*going);
            return Outcome::Slimmed;
        }
        Job job = slimmingJob(file, m_options);
        job.previewed = {{file.path, file.contents.front().stamp}};
        const Report report = runJob(job, m_control);
        if (report.error)
            throw Error(*report.error);
        if (report.status == Report::Status::Skipped) {
            spare(file, Reason::CannotBeSlimmed, {report.skipReason});
            return Outcome::Kept;
        }
        file.slimBytes = report.outputs.front().bytes;
        file.notes = report.ledger->remarks.notes;
        for (const Text& warning : report.warnings)
            m_run.warnings.push_back(Text::tr("%1: %2").with(file.name(), warning));
        return Outcome::Slimmed;
    }

    Run& m_run;
    const PruneOptions& m_options;
    JobControl& m_control;
    std::map<std::optional<FileId>, Verdict> m_verdicts;
};

} // namespace

std::vector<Run> planPruning(const Path& root, const PruneOptions& options, JobControl& control)
{
    std::vector<Run> runs = scanRuns(root, options.all, control);
    std::map<std::uint64_t, std::uint64_t> trashedByDisk;
    for (Run& run : runs) {
        const Result<void> planned = attempt(run.folder.string(), [&] {
            planRun(run, options, control);
            if (options.trash && run.hasWork()) {
                std::uint64_t& trashed = trashedByDisk[stampOf(run.folder).value_or(FileStamp()).id.device];
                trashed = requireTrashHolds(run, roomInTrash(run.folder), trashed);
            }
        });
        control.throwIfCancelled();
        if (!planned)
            run.leaveWhole(planned.error());
    }
    return runs;
}

void FreshLinks::applyTo(Run& run, const JobControl& control)
{
    // The whole tree is walked again as often as a tenth of the time allows, and the run's own folder every time.
    if (const auto start = std::chrono::steady_clock::now(); start >= m_staleAt) {
        m_links = scanLinks(m_root, control);
        m_staleAt = start + (10 * (std::chrono::steady_clock::now() - start));
    }
    m_links.addFolder(run.folder, entriesOf(run.folder));
    m_links.applyTo(run);
}

void pruneRun(Run& run, const PruneOptions& options, bool isDryRun, FreshLinks& links, JobControl& control)
{
    if (!run.hasWork())
        return;
    run.problem.reset(); // a doubt that the user has overruled
    const Result<void> done = attempt(run.folder.string(), [&] {
        control.throwIfCancelled();
        Pruner pruner(run, options, control);
        pruner.verifyProofs();
        if (isDryRun)
            return;
        pruner.flushProofs();
        pruner.lookAtLinksAgain(links);
        if (options.trash)
            requireTrashHolds(run, roomInTrash(run.folder));
        pruner.act();
    });
    if (!done)
        run.leaveWhole(done.error());
}

Report reportOn(const Run& run, const PruneOptions& options)
{
    Report report{.status = Report::Status::Done, .input = run.folder, .error = run.problem, .warnings = run.warnings};
    for (const RunFile& file : run.files) {
        report.error = report.error ? report.error : file.error;
        report.removals.append_range(file.removals);
    }
    if (const std::uint64_t bytes = options.trash ? 0 : bytesFreed({&run, 1}, options); bytes > 0)
        report.removals.push_back({run.folder, bytes});
    if (report.error)
        report.status =
            report.error->code == Error::Code::Cancelled ? Report::Status::Cancelled : Report::Status::Failed;
    return report;
}

} // namespace tare
