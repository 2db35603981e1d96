#include "folders/runs.h"

#include "folders/pruning.h"
#include "folders/runmarks.h"
#include "folders/runscan.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

using Reason = RunFile::Reason;

// Copying a folder shuffles its times by less than this.
constexpr std::int64_t clearlyLaterNs = 3600 * std::int64_t{1'000'000'000};

std::int64_t timeOf(const RunFile* file)
{
    return file->contents.empty() ? 0 : file->contents.front().stamp.modifiedNs;
}

bool haveSameCount(const RunFile& a, const RunFile& b)
{
    return a.series && b.series && a.series->count == b.series->count;
}

class RunPlanner {
public:
    RunPlanner(Run& run, const LinkTargets& targets, const PruneOptions& options)
        : m_run(run), m_targets(targets), m_options(options)
    {
        for (RunFile& file : run.files) {
            if (file.series)
                m_series[file.series->key].push_back(&file);
        }
        for (auto& members : std::views::values(m_series))
            std::ranges::stable_sort(members, std::greater(), [](const RunFile* file) { return file->series->count; });
    }

    void plan()
    {
        if (m_series.empty())
            return;
        for (const RunFile& file : m_run.files) {
            if (file.reason == Reason::Pointer)
                followPointer(file);
        }
        for (const auto& members : std::views::values(m_series))
            planSeries(members);
        for (RunFile& file : m_run.files) {
            if (file.reason == Reason::Older)
                file.reason = reasonToKeep(file).value_or(Reason::Older);
            file.isTicked = file.reason == Reason::Older;
        }
    }

private:
    [[nodiscard]] const RunFile* memberWhere(const auto& test) const
    {
        const auto found =
            std::ranges::find_if(m_run.files, [&](const RunFile& file) { return file.series && test(file); });
        return found == m_run.files.end() ? nullptr : &*found;
    }

    void followPointer(const RunFile& pointer)
    {
        const Pointed target = pointedAt(pointer);
        const RunFile* member = memberWhere([&](const RunFile& file) { return file.name() == target.name; });
        if (!member) {
            member = memberWhere(
                [&](const RunFile& file) { return !file.isFolder && target.id == file.contents.front().stamp.id; });
        }
        if (member) {
            m_pointedAt.insert(member);
            if (target.isElsewhere && pointer.isLink) {
                m_run.warnings.push_back(Text::tr("%1 leads to another folder; the %2 beside it is kept too.")
                                             .with(pointer.name(), target.name));
            }
            return;
        }
        // A copy, or a link to a final model, stands for itself.
        const bool isBeside = std::ranges::contains(m_run.files, target.name, &RunFile::name);
        if (!isBeside || target.isElsewhere || !target.id) {
            throw Error(
                Error::Code::Conflict,
                Text::tr("It points at \"%1\", which is not among the checkpoints beside it.").with(target.name),
                Text::tr("Point it at the latest checkpoint, or delete it."), pointer.path.string());
        }
    }

    /// `members` has the highest number first.
    void planSeries(const std::vector<RunFile*>& members)
    {
        // Of several pointers, the one that lags behind counts.
        const auto pointed =
            std::ranges::find_last_if(members, [this](const RunFile* file) { return m_pointedAt.contains(file); });
        const auto latest = pointed.empty()
                                ? std::ranges::find_if(members, [](const RunFile* file) { return isComplete(*file); })
                                : pointed.begin();
        for (auto at = members.begin(); at != members.end(); ++at) {
            if (at <= latest)
                (*at)->reason = at == latest ? Reason::Latest : Reason::Newer;
            else if (std::cmp_less(at - latest, m_options.keepLast) || haveSameCount(**at, **latest))
                (*at)->reason = Reason::Recent;
            else
                (*at)->reason = Reason::Older;
        }
        if (latest != members.begin() && !pointed.empty()) {
            m_run.warnings.push_back(Text::tr("The latest is said to be %1, but %2 is newer. Both are kept.")
                                         .with((*latest)->name(), members.front()->name()));
        }
        if (latest == members.end() || latest + 1 == members.end())
            return;

        // A run that was started again in the same folder has its newest file under a low number.
        RunFile* writtenLast = std::ranges::max(members, {}, timeOf);
        if (pointed.empty() && writtenLast->reason == Reason::Older &&
            timeOf(writtenLast) - timeOf(*latest) > clearlyLaterNs)
            writtenLast->reason = Reason::WrittenLast;
        if (m_run.isIncluded)
            readMarks(members, **latest);
    }

    void readMarks(const std::vector<RunFile*>& members, const RunFile& latest)
    {
        m_best.merge(bestNamesIn(latest));
        for (const RunFile& file : m_run.files) {
            const bool isCheckpoint = file.reason == Reason::Pointer && !isTextPointer(file) && !file.contents.empty();
            if (isCheckpoint)
                m_best.merge(bestNamesIn(file));
            else if (file.reason == Reason::Newer) // it may still be being written
                m_best.merge(attempt({}, [&] { return bestNamesIn(file); }).value_or(std::set<std::string>()));
        }
        for (RunFile* file : members) {
            if (file->reason == Reason::Older && file->series && file->series->hasMetric && m_best.empty())
                file->reason = Reason::MayBeBest;
            else if (file->reason == Reason::Older && areSubnets(*file, latest))
                file->reason = Reason::Subnet;
        }
    }

    [[nodiscard]] std::optional<Reason> reasonToKeep(const RunFile& member) const
    {
        const auto isBestsOtherName = [&](const RunFile& file) {
            return file.reason == Reason::Best && !file.isFolder && !member.isFolder && !file.contents.empty() &&
                   file.contents.front().stamp.id == member.contents.front().stamp.id;
        };
        if (m_best.contains(member.name()) || std::ranges::any_of(m_run.files, isBestsOtherName))
            return Reason::Best;
        if (m_targets.contains(member))
            return Reason::Linked;
        return m_run.isIncluded ? std::nullopt : std::optional(Reason::NotIncluded);
    }

    Run& m_run;
    const LinkTargets& m_targets;
    const PruneOptions& m_options;
    std::map<std::string, std::vector<RunFile*>> m_series;
    std::set<const RunFile*> m_pointedAt;
    std::set<std::string> m_best;
};

void previewSlimming(RunFile& file, const PruneOptions& options, JobControl& control)
{
    if (file.isFolder || file.contents.front().names > 1) {
        file.notes = {file.isFolder ? Text::tr("It is a folder.")
                                    : Text::tr("It is a link, or has other names, so it is not rewritten.")};
    } else {
        Job job = slimmingJob(file, options);
        job.mode = Job::Mode::Preview;
        const Report report = runJob(job, control);
        file.slimBytes = report.outputs.empty() ? file.bytes() : report.outputs.front().bytes;
        if (report.status != Report::Status::Skipped) // a damaged file fails, and says so, when its turn comes
            return;
        file.notes = {report.skipReason};
    }
    file.reason = Reason::CannotBeSlimmed;
    file.isTicked = false;
}

} // namespace

std::uint64_t RunFile::bytes() const
{
    std::uint64_t total = 0;
    for (const Content& content : contents)
        total += isLink ? 0 : content.stamp.size;
    return total;
}

bool RunFile::canBeTicked() const
{
    return series && !isLinkTarget &&
           std::ranges::contains(std::array{Reason::Older, Reason::Recent, Reason::WrittenLast, Reason::Best,
                                            Reason::MayBeBest, Reason::Subnet},
                                 reason);
}

bool Run::hasWork() const
{
    return std::ranges::any_of(files, &RunFile::isTicked);
}

void Run::leaveWhole(Error why)
{
    problem = std::move(why);
    for (RunFile& file : files) {
        if (file.outcome != RunFile::Outcome::Kept)
            continue;
        if (file.series && file.reason != Reason::Latest && file.reason != Reason::Newer)
            file.reason = Reason::RunLeftWhole;
        file.isTicked = false;
    }
}

std::vector<Run> planPruning(const Path& root, const PruneOptions& options, JobControl& control)
{
    LinkTargets targets;
    std::vector<Run> runs = scanRuns(root, options.all, targets, control);
    for (Run& run : runs) {
        control.throwIfCancelled();
        const Result<void> planned = attempt(run.folder.string(), [&] { RunPlanner(run, targets, options).plan(); });
        if (!planned)
            run.leaveWhole(planned.error());
        if (!run.isIncluded)
            run.problem.reset();
        for (RunFile& file : run.files) {
            file.isLinkTarget = targets.contains(file);
            if (!run.isIncluded && (file.canBeTicked() || file.reason == Reason::RunLeftWhole))
                file.reason = Reason::NotIncluded;
            if (options.saveInference && file.canBeTicked())
                previewSlimming(file, options, control);
        }
    }
    return runs;
}

std::uint64_t bytesFreed(std::span<const Run> runs, const PruneOptions& options)
{
    std::uint64_t freed = 0;
    std::map<FileId, std::uint64_t> namesGone;
    for (const Run& run : runs) {
        for (const RunFile& file : run.files | std::views::filter(&RunFile::isTicked)) {
            if (options.saveInference) {
                freed += file.bytes() - std::min(file.bytes(), file.slimBytes);
                continue;
            }
            for (const RunFile::Content& content : file.contents)
                freed += ++namesGone[content.stamp.id] == content.names ? content.stamp.size : 0;
        }
    }
    return freed;
}

std::string_view nameOf(RunFile::Reason reason)
{
    constexpr std::array names{"older",
                               "latest",
                               "pointer",
                               "newer",
                               "recent",
                               "written-last",
                               "best",
                               "may-be-best",
                               "link",
                               "linked",
                               "no-series",
                               "subnet",
                               "not-included",
                               "run-left-whole",
                               "cannot-be-slimmed",
                               "last-without-nan",
                               "best-is-damaged",
                               "changed"};
    static_assert(names.size() == static_cast<std::size_t>(Reason::Changed) + 1);
    return names[static_cast<std::size_t>(reason)];
}

Text describe(RunFile::Reason reason)
{
    switch (reason) {
    case Reason::Older: return Text::tr("older than the latest");
    case Reason::Latest: return Text::tr("the latest");
    case Reason::Pointer: return Text::tr("stands for the latest");
    case Reason::Newer: return Text::tr("newer than the latest");
    case Reason::Recent: return Text::tr("one of the last");
    case Reason::WrittenLast: return Text::tr("written long after the highest number");
    case Reason::Best: return Text::tr("the best");
    case Reason::MayBeBest: return Text::tr("may be the best");
    case Reason::Link: return Text::tr("a link");
    case Reason::Linked: return Text::tr("a link leads to it");
    case Reason::Stranger: return Text::tr("not part of a numbered series");
    case Reason::Subnet: return Text::tr("a subnet of another width");
    case Reason::NotIncluded: return Text::tr("this kind of run is not included");
    case Reason::RunLeftWhole: return Text::tr("its run is left whole");
    case Reason::CannotBeSlimmed: return Text::tr("cannot be slimmed");
    case Reason::LastWithoutNan: return Text::tr("the last without NaN weights");
    case Reason::BestIsDamaged: return Text::tr("the best file, which may be its copy, is damaged");
    case Reason::Changed: break;
    }
    return Text::tr("changed since the plan was made");
}

std::string explanationOf(const RunFile& file)
{
    std::string text = describe(file.reason).shown();
    for (const Text& note : file.notes)
        text += ": " + note.shown();
    if (file.isTicked && !file.isFolder && file.contents.front().names > 1)
        text += "; " + Text::tr("it has other names, and frees nothing while one is left").shown();
    return text;
}

} // namespace tare
