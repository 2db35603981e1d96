#include "tasks/prune/runrules.h"

#include "inputs/runs/runlinks.h"
#include "inputs/runs/runtraits.h"
#include "inputs/trainerfolder.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <ranges>

namespace tare {
namespace {

/// The highest number first.
using Members = std::vector<RunFile*>;

/// Copying small files shuffles their times by less than this.
constexpr std::int64_t clearlyLaterNs = 1'000'000'000;

std::map<std::string, Members> seriesIn(Run& run)
{
    std::map<std::string, Members> series;
    for (RunFile& file : std::views::reverse(run.files)) {
        if (file.series)
            series[file.series->key].push_back(&file);
    }
    return series;
}

auto countOf(const RunFile* file)
{
    return file->series.value_or(SeriesName()).count;
}

void followPointers(Run& run)
{
    std::map<std::string, RunFile*> byName;
    std::map<std::optional<FileId>, RunFile*> byId;
    for (RunFile& file : run.files) {
        byName.emplace(file.name(), &file);
        if (file.series)
            byId.emplace(file.id, &file);
    }
    for (const RunFile& pointer : run.files) {
        if (pointer.reason != RunFile::Reason::Pointer)
            continue;
        const Pointed target = pointedAt(pointer.path);
        RunFile* named = byName.contains(target.name) ? byName[target.name] : nullptr;
        if (RunFile* member = named && named->series ? named : byId[target.id]) {
            member->isPointedAt = true;
            if (target.isElsewhere && pointer.isLink) {
                run.warnings.push_back(Text::tr("%1 leads to another folder; the %2 beside it is kept too.")
                                           .with(pointer.name(), target.name));
            }
        } else if (!named || target.isElsewhere ||
                   !target.id) { // a copy, or a link to a final model, stands for itself
            run.doubt =
                Error(Error::Code::Conflict,
                      Text::tr("It points at \"%1\", which is not among the checkpoints beside it.").with(target.name),
                      Text::tr("Point it at the latest checkpoint, or delete it."), pointer.path.string());
        }
    }
}

/// Marks the latest and what is newer. Of several pointers, the one that lags behind counts.
Members::const_iterator markLatest(Run& run, const Members& members)
{
    const auto pointed = std::ranges::find_last_if(members, &RunFile::isPointedAt);
    const auto isFinished = [](const RunFile* file) { return !file->isFolder || isTrainerFolderFinished(file->path); };
    const auto latest = pointed.empty() ? std::ranges::find_if(members, isFinished) : pointed.begin();
    for (auto at = members.begin(); at != members.end(); ++at) {
        const RunFile::Reason older = run.isIncluded ? RunFile::Reason::Older : RunFile::Reason::NotIncluded;
        (*at)->reason = at < latest ? RunFile::Reason::Newer : older;
    }
    if (latest != members.end())
        (*latest)->reason = RunFile::Reason::Latest;
    if (latest != members.begin() && !pointed.empty()) {
        run.warnings.push_back(Text::tr("The latest is said to be %1, but %2 is newer. Both are kept.")
                                   .with((*latest)->name(), members.front()->name()));
    }
    return latest;
}

void readTraits(RunFile& file, const JobControl& control)
{
    control.throwIfCancelled();
    if (Result<RunTraits> traits = attempt(file.path.string(), [&] { return traitsOf(file); }))
        file.traits = std::make_shared<const RunTraits>(std::move(*traits));
    else
        file.fault = traits.error();
}

bool hasNetwork(const RunFile* file)
{
    return file->traits && !file->traits->architectures.empty();
}

void requireOpens(const RunFile& latest, const Members& members)
{
    if (latest.fault)
        throw Error(*latest.fault);
    if (!hasNetwork(&latest) && std::ranges::any_of(members, hasNetwork)) {
        throw Error(Error::Code::NoWeights, Text::tr("It holds no weights."),
                    Text::tr("If it is not the latest checkpoint, move it out of the folder."), latest.path.string());
    }
}

std::optional<double> scoreOf(const RunFile* file, const std::string& name)
{
    const auto found = std::ranges::find(file->traits->scores, name, &Metric::name);
    return found != file->traits->scores.end() && std::isfinite(found->value) ? std::optional(found->value)
                                                                              : std::nullopt;
}

/// The files of a run that belong to no series, but bear on all.
struct Landmarks {
    std::vector<const RunFile*> bestFiles;
    /// Of those that are no symbolic links.
    std::set<std::optional<FileId>> bestIds;
    std::set<std::string> bestNames;
    /// Recorded as the best, but no longer there.
    std::vector<std::string> lostBestNames;
    std::vector<std::string> damagedBestNames;

    explicit Landmarks(const Run& run)
    {
        std::set<std::string> names;
        for (const RunFile& file : run.files) {
            using enum RunFile::Reason;
            names.insert(file.name());
            if (file.isCopyOrLinkAs(Best))
                bestFiles.push_back(&file);
            if (file.isCopyOrLinkAs(Best) && !file.isLink)
                bestIds.insert(file.id);
            if (file.isCopyOrLinkAs(Best) && file.fault)
                damagedBestNames.push_back(file.name());
            if (file.traits && (file.reason == Pointer || file.reason == Newer || file.reason == Latest))
                bestNames.insert_range(file.traits->bestNames);
        }
        std::ranges::set_difference(bestNames, names, std::back_inserter(lostBestNames));
    }
};

class SeriesRules {
    using Reason = RunFile::Reason;

public:
    SeriesRules(const Members& members, const Landmarks& landmarks, const PruneOptions& options)
        : m_members(members), m_landmarks(landmarks), m_options(options)
    {
    }

    /// Returns the files that stand in for the older ones.
    std::vector<const RunFile*> apply()
    {
        const auto latest = std::ranges::find(m_members, Reason::Latest, &RunFile::reason);
        if (latest == m_members.end() || latest + 1 == m_members.end())
            return {};
        for (RunFile* file : std::ranges::subrange(latest + 1, m_members.end())) {
            file->reason = Reason::Older;
            file->notes.clear();
        }
        const auto anchor = findAnchor(latest);
        if (anchor == m_members.end())
            return {};
        m_run = {*anchor};
        m_proofs = {*anchor};
        for (RunFile* file : std::ranges::subrange(anchor + 1, m_members.end()))
            admit(*file);
        keepNamedBest();
        keepRecent(static_cast<std::size_t>(anchor - latest));
        keepWrittenLast();
        keepBestByScore();
        keepResumable();
        doubtUnranked();
        return m_proofs;
    }

private:
    [[nodiscard]] const RunFile& anchor() const { return *m_run.front(); }

    static void keep(RunFile& file, Reason reason, const Text& note = {})
    {
        if (file.reason != Reason::Older && (!isDoubt(file.reason) || isDoubt(reason)))
            return;
        file.reason = reason;
        file.notes = note.empty() ? std::vector<Text>() : std::vector{note};
    }

    /// Returns whether the doubt counts.
    bool doubt(RunFile& file, Reason reason, const Text& note = {}) const
    {
        if (!m_options.force)
            keep(file, reason, note);
        return !m_options.force;
    }

    void keepAsProof(RunFile& file, Reason reason, const Text& note = {})
    {
        keep(file, reason, note);
        m_proofs.push_back(&file);
    }

    /// The checkpoint behind which the others go: the latest, or if that has diverged, the last sound one before it.
    Members::const_iterator findAnchor(Members::const_iterator latest)
    {
        auto at = latest;
        for (; at != m_members.end(); ++at) {
            if (!(*at)->fault && (at == latest || (hasNetwork(*at) && !doubtAboutDescent(**at, **latest))))
                break;
            keep(**at, Reason::Unusable);
        }
        if (at != m_members.end())
            keep(**at, Reason::LastWithoutNan);
        return at;
    }

    void admit(RunFile& file)
    {
        if (!file.traits) {
            doubt(file, Reason::Unreadable, file.fault ? file.fault->cause : Text());
        } else if (!hasNetwork(&file) && !file.traits->isRemnant && !file.traits->parts.contains("optimizer")) {
            doubt(file, Reason::Unreadable, Text::tr("It holds no weights."));
        } else if (file.traits->isSubnet && anchor().traits->isSubnet) {
            keep(file, Reason::Subnet);
        } else if (const auto why = doubtAboutDescent(file, anchor()).or_else([&] { return doubtAboutNext(file); });
                   (!why || !doubt(file, Reason::OtherRun, *why)) && !file.traits->isRemnant) {
            m_run.push_back(&file);
        }
    }

    /// By default Lightning keeps only the last file of a run. One that kept all has no gap after any.
    [[nodiscard]] std::optional<Text> doubtAboutNext(const RunFile& file) const
    {
        const RunTraits& own = *file.traits;
        const RunTraits& next = *m_run.back()->traits;
        const auto leavesGap = [](double interval, std::optional<double> from, std::optional<double> to) {
            return interval > 0 && from && to && *to - *from > interval;
        };
        if (leavesGap(own.epochsToNext, own.epoch, next.epoch) || leavesGap(own.stepsToNext, own.step, next.step))
            return Text::tr("the checkpoint that its run would have saved next is not there");
        return std::nullopt;
    }

    void keepRecent(std::size_t keptAlready)
    {
        for (std::size_t at = 1; at < m_run.size(); ++at) {
            if (at + keptAlready < m_options.keepLast || countOf(m_run[at]) == countOf(&anchor()))
                keep(*m_run[at], Reason::Recent);
        }
    }

    /// A run that was started again in the same folder has its newest file under a low number.
    void keepWrittenLast()
    {
        Members later;
        std::ranges::copy_if(m_members, std::back_inserter(later), [&](const RunFile* file) {
            return file->traits && !file->fault && !file->traits->isRemnant && countOf(file) < countOf(&anchor()) &&
                   file->writtenNs() - anchor().writtenNs() >= clearlyLaterNs;
        });
        if (later.empty())
            return;
        RunFile& last = *std::ranges::max(later, {}, &RunFile::writtenNs);
        keepAsProof(last, Reason::WrittenLast);
        for (RunFile* file : later) {
            if (last.traits->bestNames.contains(file->name()))
                keep(*file, Reason::Best);
            else if (countOf(file) > countOf(&last))
                doubt(*file, Reason::OtherRun, Text::tr("it was written after %1").with(anchor().name()));
        }
    }

    void keepNamedBest()
    {
        for (RunFile* file : m_members) {
            const std::string name = file->name();
            const auto isItsCopy = [&](const std::string& best) { return best.ends_with(name); };
            if (m_landmarks.bestNames.contains(name) || anchor().traits->bestNames.contains(name) ||
                std::ranges::any_of(m_landmarks.lostBestNames, isItsCopy))
                keep(*file, Reason::Best);
            // A copy lets its original go only if it is sound. Without a number, it may be any file's copy.
            const auto mayBeItsCopy = [&](const std::string& best) {
                return isItsCopy(best) || best.find_first_of("0123456789") == std::string::npos;
            };
            if (m_landmarks.bestIds.contains(file->id))
                keep(*file, Reason::Best);
            else if (std::ranges::any_of(m_landmarks.damagedBestNames, mayBeItsCopy))
                keep(*file, Reason::BestIsDamaged);
        }
    }

    void keepBestByScore()
    {
        std::map<std::string, std::optional<bool>> directions;
        for (const RunFile* file : m_run) {
            for (const Metric& score : file->traits->scores)
                directions[score.name] = directions[score.name] ? directions[score.name] : score.isBetterLow;
        }
        for (const auto& [name, isBetterLow] : directions)
            keepBestBy(name, isBetterLow);
    }

    /// A best file of this run that has the score.
    [[nodiscard]] const RunFile* bestFileWith(const std::string& score) const
    {
        const auto found = std::ranges::find_if(m_landmarks.bestFiles, [&](const RunFile* best) {
            return best->traits && !best->fault && scoreOf(best, score) &&
                   !differenceInRun(*best->traits, *anchor().traits);
        });
        return found == m_landmarks.bestFiles.end() ? nullptr : *found;
    }

    void keepBestBy(const std::string& name, std::optional<bool> isBetterLow)
    {
        const auto value = [&name](const RunFile* file) { return scoreOf(file, name).value_or(0); };
        Members ranked;
        std::ranges::copy_if(m_run, std::back_inserter(ranked),
                             [&](const RunFile* file) { return !file->fault && scoreOf(file, name); });
        if (ranked.empty())
            return;
        m_isRanked = true;
        const RunFile* copy = bestFileWith(name);
        const auto [lowest, highest] = std::ranges::minmax(ranked | std::views::transform(value));
        if (!isBetterLow && copy && (value(copy) <= lowest || value(copy) >= highest))
            isBetterLow = value(copy) <= lowest;
        if (!isBetterLow && lowest != highest) {
            for (RunFile* file : ranked)
                doubt(*file, Reason::MayBeBest,
                      Text::tr("nothing tells whether its %1 is better low or high").with(name));
            return;
        }
        const auto badness = [&](const RunFile* file) { return value(file) * (isBetterLow.value_or(true) ? 1 : -1); };
        // Among equals, `average --best` takes the first by name. For one alone, the newest is as good.
        if (m_options.keepBest > 1)
            std::ranges::sort(ranked, {}, &RunFile::path);
        std::ranges::stable_sort(ranked, {}, badness);
        if (m_options.keepBest == 1 && copy && !copy->isLink && badness(copy) <= badness(ranked.front())) {
            m_proofs.push_back(copy);
            return;
        }
        for (RunFile* file : ranked | std::views::take(m_options.keepBest))
            keepAsProof(*file, Reason::Best, Text::tr("%1 is %2").with(name, std::format("{:.6g}", value(file))));
    }

    void keepResumable()
    {
        std::set<std::string> covered = anchor().traits->parts;
        if (m_options.saveInference)
            covered.insert("ema"); // slimming keeps it
        for (RunFile* file : m_run) {
            if (!file->fault && !std::ranges::includes(covered, file->traits->parts)) {
                keepAsProof(*file, Reason::LastResumable);
                covered.insert_range(file->traits->parts);
            }
        }
    }

    void doubtUnranked()
    {
        const bool isBestKnown = m_isRanked || std::ranges::any_of(m_members, [this](const RunFile* file) {
                                     return m_landmarks.bestNames.contains(file->name());
                                 });
        const bool hasBestFile = !m_landmarks.bestFiles.empty() && m_options.keepBest == 1;
        for (RunFile* file : m_run) {
            if (m_options.keepBest > 1 && !m_isRanked)
                doubt(*file, Reason::MayBeBest, Text::tr("the files have no score to rank them by"));
            else if (file->traits->mayBeRanked && !isBestKnown &&
                     (!hasBestFile || file->series.value_or(SeriesName()).hasMetric))
                doubt(*file, Reason::MayBeBest,
                      Text::tr("its run may keep its best few, and the files do not say which"));
        }
    }

    const Members& m_members;
    const Landmarks& m_landmarks;
    const PruneOptions& m_options;
    /// The anchor, and the earlier states of its run.
    Members m_run;
    std::vector<const RunFile*> m_proofs;
    bool m_isRanked = false;
};

/// Some loops save the optimizer in a series of its own. Each of its files is of use only with the weights of its
/// number.
void keepCompanions(Run& run)
{
    std::array<std::set<decltype(SeriesName::count)>, 2> staying;
    const auto isCompanion = [](const RunFile& file) {
        return !hasNetwork(&file) && file.traits->parts.contains("optimizer");
    };
    auto files = run.files |
                 std::views::filter([](const RunFile& file) { return file.series && file.traits && !file.isFolder; });
    for (const RunFile& file : files) {
        if (file.reason != RunFile::Reason::Older)
            staying[isCompanion(file) ? 1 : 0].insert(countOf(&file));
    }
    for (RunFile& file : files) {
        if (file.reason == RunFile::Reason::Older && staying[isCompanion(file) ? 0 : 1].contains(countOf(&file)))
            file.reason = RunFile::Reason::LastResumable;
    }
}

/// A step that stays in one series of a pair stays in all.
void keepPairs(Run& run)
{
    auto files = run.files | std::views::filter([](const RunFile& file) {
                     return file.series && file.series->kind == SeriesName::Kind::Paired;
                 });
    std::set<decltype(SeriesName::count)> staying;
    for (const RunFile& file : files) {
        if (file.reason != RunFile::Reason::Older || file.neededAs)
            staying.insert(countOf(&file));
    }
    for (RunFile& file : files) {
        if (file.reason == RunFile::Reason::Older && staying.contains(countOf(&file)))
            file.reason = RunFile::Reason::LastResumable;
    }
}

} // namespace

void studyRun(Run& run, const JobControl& control)
{
    const std::map<std::string, Members> series = seriesIn(run);
    if (series.empty())
        return;
    followPointers(run);
    std::vector<std::pair<const RunFile*, const Members*>> latests;
    for (const Members& members : std::views::values(series)) {
        if (const auto latest = markLatest(run, members); latest != members.end() && latest + 1 != members.end())
            latests.emplace_back(*latest, &members);
    }
    if (!run.isIncluded || latests.empty())
        return;
    for (RunFile& file : run.files) {
        const bool isLatestCopy = file.isCopyOrLinkAs(RunFile::Reason::Pointer);
        if (file.series || isLatestCopy || file.isCopyOrLinkAs(RunFile::Reason::Best))
            readTraits(file, control);
        if (isLatestCopy)
            requireOpens(file, {});
    }
    for (const auto& [latest, members] : latests)
        requireOpens(*latest, *members);
}

void applyRules(Run& run, const PruneOptions& options)
{
    const Landmarks landmarks(run);
    for (const auto& [key, members] : seriesIn(run)) {
        std::vector<std::size_t>& places = run.proofs[key] = {};
        for (const RunFile* proof : SeriesRules(members, landmarks, options).apply())
            places.push_back(static_cast<std::size_t>(proof - run.files.data()));
    }
    keepCompanions(run);
    keepPairs(run);
    for (RunFile& file : run.files) {
        if (file.series && file.series->kind == SeriesName::Kind::Results &&
            (file.reason == RunFile::Reason::Older || isDoubt(file.reason))) {
            file.reason = RunFile::Reason::Result;
            file.notes.clear();
        }
        if (file.neededAs &&
            (file.reason == RunFile::Reason::Older || file.reason == RunFile::Reason::Result || isDoubt(file.reason))) {
            file.reason = *file.neededAs;
            file.notes.clear();
        } else if (file.reason == RunFile::Reason::Older && run.doubt && !options.force) {
            file.reason = RunFile::Reason::BesideDoubt;
        }
        file.isTicked = file.reason == RunFile::Reason::Older;
    }
}

} // namespace tare
