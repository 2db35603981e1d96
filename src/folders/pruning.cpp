#include "folders/pruning.h"

#include "folders/discover.h"
#include "folders/runmarks.h"
#include "folders/runscan.h"
#include "jobs/examine.h"
#include "plan/slim.h"
#include "platform/folder.h"

#include <QFile>

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

using Outcome = RunFile::Outcome;
using Reason = RunFile::Reason;

/// Removing one name of a file moves the change time of its others, so that counts only where there is one name.
bool isUnchanged(const RunFile& file)
{
    return isLink(file.path) == file.isLink &&
           std::ranges::equal(file.contents, contentsOf(file.path),
                              [](const RunFile::Content& then, RunFile::Content now) {
                                  if (then.names > 1)
                                      now.stamp.changedNs = then.stamp.changedNs;
                                  return then.path == now.path && then.stamp == now.stamp;
                              });
}

/// Throws unless it is a checkpoint whose data is all there. Returns whether its weights hold NaN.
bool readThrough(const RunFile& file, JobControl& control)
{
    std::vector<Found> parts{{.path = file.path}};
    if (file.isFolder)
        parts = findInputs({file.path});
    bool hasTensors = false;
    bool hasNan = false;
    for (const Found& part : parts) {
        if (part.error)
            throw Error(*part.error);
        if (part.skipReason)
            continue;
        const Examination found = examine(part.path, control);
        // A trainer's folder has an optimizer and random states too, which are no model.
        const std::string name = part.path.filename().string();
        const bool isTrainingState =
            file.isFolder && std::ranges::any_of(std::array{"optimizer", "rng_state", "scheduler", "scaler"},
                                                 [&](const char* start) { return name.starts_with(start); });
        hasTensors = hasTensors || (found.tensors > 0 && !isTrainingState);
        hasNan = hasNan || found.hasNanWeights;
    }
    if (!hasTensors) {
        throw Error(Error::Code::NoWeights, Text::tr("It holds no weights."),
                    Text::tr("If it is not the latest checkpoint, move it out of the folder."), file.path.string());
    }
    return hasNan;
}

void moveToTrash(const RunFile& file)
{
    QFile trashed(std::filesystem::absolute(file.path));
    if (!trashed.moveToTrash()) {
        throw Error(
            Error::Code::Io,
            Text::tr("It cannot be moved to the trash (%1), and stays.").with(trashed.errorString().toStdString()),
            Text::tr("Its disk may have no trash. To free the space, delete it without the trash."));
    }
}

class Pruner {
public:
    Pruner(Run& run, const PruneOptions& options, JobControl& control)
        : m_run(run), m_options(options), m_control(control)
    {
    }

    void verifySurvivors()
    {
        m_control.throwIfCancelled();
        m_control.phase = JobControl::Phase::Verifying;
        for (const RunFile& file : m_run.files) {
            const bool isCopyOrLink = file.reason == Reason::Pointer && !isTextPointer(file) && !file.contents.empty();
            if (isCopyOrLink)
                holdsNan(file);
            if (file.reason == Reason::Latest && std::ranges::any_of(seriesOf(file), &RunFile::isTicked)) {
                m_survivors.push_back(&file);
                if (holdsNan(file))
                    spareLastWithoutNan(file);
            }
        }
        for (const RunFile& file : m_run.files) {
            if (file.reason == Reason::Best && !file.series && !file.isLink)
                checkBestCopy(file);
        }
    }

    void act()
    {
        LinkTargets targets;
        targets.addFolder(m_run.folder);
        for (RunFile& file : m_run.files) {
            if (!file.isTicked)
                continue;
            m_control.throwIfCancelled();
            for (const RunFile* survivor : m_survivors) {
                if (!isUnchanged(*survivor))
                    throw changedSinceSeen(survivor->path);
            }
            if (targets.contains(file))
                spare(file, Reason::Linked);
            else if (!isUnchanged(file))
                spare(file, Reason::Changed);
            else
                actOn(file);
        }
    }

private:
    static void spare(RunFile& file, Reason reason)
    {
        file.isTicked = false;
        file.reason = reason;
    }

    /// The members before `latest`, the newest first.
    [[nodiscard]] std::vector<RunFile*> seriesOf(const RunFile& latest) const
    {
        std::vector<RunFile*> members;
        for (RunFile& file : std::views::reverse(m_run.files)) {
            if (file.series && latest.series && file.series->key == latest.series->key && &file != &latest &&
                file.series->count <= latest.series->count)
                members.push_back(&file);
        }
        return members;
    }

    /// Reads each file once, however many names it has.
    bool holdsNan(const RunFile& file)
    {
        const FileId id = stampOf(file.path).value_or(FileStamp()).id;
        if (!m_holdsNan.contains(id))
            m_holdsNan.emplace(id, readThrough(file, m_control));
        return m_holdsNan.at(id);
    }

    /// After a run has diverged, this is the one that matters.
    void spareLastWithoutNan(const RunFile& latest)
    {
        m_run.warnings.push_back(
            Text::tr("The weights of %1 hold NaN, so its training may have diverged.").with(latest.name()));
        for (RunFile* file : seriesOf(latest)) {
            const bool isGood = !attempt({}, [&] { return holdsNan(*file); }).value_or(true);
            m_control.throwIfCancelled();
            if (isGood) {
                if (file->isTicked)
                    spare(*file, Reason::LastWithoutNan);
                return;
            }
        }
    }

    /// A best file that is a copy lets its original go, so it has to be sound. Without a number, any may be that.
    void checkBestCopy(const RunFile& best)
    {
        const bool hasNumber = best.name().find_first_of("0123456789") != std::string::npos;
        const auto mayBeOriginal = [&](const RunFile& file) {
            return file.isTicked && (!hasNumber || best.name().ends_with(file.name()));
        };
        if (std::ranges::none_of(m_run.files, mayBeOriginal))
            return;
        const Result<bool> read = attempt(best.path.string(), [&] { return holdsNan(best); });
        m_control.throwIfCancelled();
        if (read)
            return;
        m_run.warnings.push_back(Text::tr("%1: %2").with(best.name(), read.error().cause.shown()));
        for (RunFile& file : m_run.files) {
            if (mayBeOriginal(file))
                spare(file, Reason::BestIsDamaged);
        }
    }

    void actOn(RunFile& file)
    {
        const Result<Outcome> outcome = attempt(file.path.string(), [&] {
            if (m_options.saveInference)
                return slim(file);
            m_options.trash ? moveToTrash(file) : removeAll(file.path);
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
        Job job = slimmingJob(file, m_options);
        job.previewed = {{file.path, file.contents.front().stamp}};
        const Report report = runJob(job, m_control);
        if (report.error)
            throw Error(*report.error);
        if (report.status == Report::Status::Skipped) {
            spare(file, Reason::CannotBeSlimmed);
            file.notes = {report.skipReason};
            return Outcome::Kept;
        }
        file.slimBytes = report.outputs.front().bytes;
        file.notes = report.ledger->notes;
        for (const Text& warning : report.warnings)
            m_run.warnings.push_back(Text::tr("%1: %2").with(file.name(), warning.shown()));
        return Outcome::Slimmed;
    }

    Run& m_run;
    const PruneOptions& m_options;
    JobControl& m_control;
    std::vector<const RunFile*> m_survivors;
    std::map<FileId, bool> m_holdsNan;
};

} // namespace

void pruneRun(Run& run, const PruneOptions& options, bool isDryRun, JobControl& control)
{
    if (!run.hasWork())
        return;
    const Result<void> done = attempt(run.folder.string(), [&] {
        Pruner pruner(run, options, control);
        pruner.verifySurvivors();
        if (!isDryRun)
            pruner.act();
    });
    if (!done)
        run.leaveWhole(done.error());
}

Job slimmingJob(const RunFile& file, const PruneOptions& options)
{
    const Destination inPlace{.base = file.path, .createFolders = false, .ifExists = IfExists::ReplaceInput};
    return {.input = file.path,
            .planner =
                [inPlace, precision = options.precision](const Checkpoint& checkpoint, const Facts& facts) {
                    return planSlimming(checkpoint, precision, inPlace, facts);
                },
            .isOptional = true};
}

} // namespace tare
