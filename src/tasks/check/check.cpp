#include "tasks/check/check.h"

#include "base/strings.h"
#include "inputs/gaps.h"
#include "jobs/measure/damage.h"
#include "jobs/measure/examine.h"
#include "jobs/measure/promisedhashes.h"
#include "models/vocabulary.h"
#include "plan/repair/salvage.h"
#include "platform/folder.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

using Status = Check::Status;

class Checker {
public:
    Checker(const Found& input, JobControl& control, Check& check) : m_input(input), m_control(control), m_check(check)
    {
    }

    void run()
    {
        m_control.throwIfCancelled();
        if (m_input.error)
            throw Error(*m_input.error);
        m_control.phase = JobControl::Phase::Verifying;
        const Examination found = examine(m_input.path, m_control);
        for (const InputFile& file : found.files)
            m_check.bytes += file.stamp.size;
        m_check.tensors = found.tensors;
        m_check.isVerified = found.hasCrcs;
        m_check.notes = found.notes;
        m_check.hasWeights = found.hasWeights;
        note(Check::Problem::Kind::Empty, found.emptiness);
        note(Check::Problem::Kind::Incomplete, markedUnfinished(found.files.front().path));
        note(Check::Problem::Kind::Dangerous, found.danger);
        checkValues(found);
        checkHashes(found);
        for (const InputFile& file : found.files)
            note(Check::Problem::Kind::Damaged, m_check.isVerified ? std::nullopt : zeroedTail(file, m_control));
        requireUnchanged(found.files);
    }

    void fail(const Error& error)
    {
        using enum Error::Code;
        if (error.code == Cancelled) {
            m_check.status = Status::Cancelled;
        } else if (error.code == NotCheckpoint && !m_input.isNamed && !m_input.error) {
            m_check.status = Status::Skipped;
            m_check.skipReason = error.cause;
        } else if (m_input.isIncomplete) {
            note(Check::Problem::Kind::Incomplete, error);
        } else {
            const bool isDamage = error.code == Damaged || (error.code == NotCheckpoint && m_input.error);
            note(isDamage ? Check::Problem::Kind::Damaged : Check::Problem::Kind::Unreadable, error);
            if (isDamage || error.code == Io)
                surveyDamage(m_check.problems.back());
        }
    }

private:
    void note(Check::Problem::Kind kind, const std::optional<Error>& error)
    {
        if (!error)
            return;
        const bool isOwn =
            error->file.empty() || Path(error->file) == m_input.path || Path(error->file) == headOfModel(m_input.path);
        m_check.problems.push_back(
            {kind, isOwn ? error->cause : Text::tr("%1: %2").with(error->file, error->cause), error->remedy});
    }

    /// The first fault stopped the reading. This finds all.
    void surveyDamage(Check::Problem& problem)
    {
        const auto input = attempt({}, [&] { return openForSalvage(m_input.path, m_control); });
        if (!input)
            return;
        m_check.bytes = (*input)->checkpoint.fileBytes;
        m_check.tensors = (*input)->checkpoint.tensors.size();
        problem.tensors = lostIn((*input)->checkpoint);
        m_check.canBeSalvaged = problem.tensors.size() < m_check.tensors;
    }

    void checkValues(const Examination& found)
    {
        std::vector<std::string> nan;
        std::vector<std::string> infinite;
        for (const Examination::NonFinite& tensor : found.nonFinite) {
            if (tensor.counts.nan > 0)
                nan.push_back(tensor.path);
            if (tensor.counts.infinite > 0 && !mayBeInfinite(tensor.path))
                infinite.push_back(tensor.path);
        }
        if (!nan.empty()) {
            m_check.problems.push_back({Check::Problem::Kind::Nan,
                                        Text::tr("It has NaN weights, in %1.").with(formatNames(nan)),
                                        Text::tr("Its training may have diverged: use an earlier checkpoint."), nan});
        }
        if (!infinite.empty()) {
            m_check.problems.push_back({Check::Problem::Kind::Infinite,
                                        Text::tr("It has infinite weights, in %1.").with(formatNames(infinite)),
                                        Text::tr("A cast may have overflowed: convert it again from the original."),
                                        infinite});
        }
    }

    void checkHashes(const Examination& found)
    {
        const HashVerdict verdict = checkPromisedHashes(found.files, found.metadata, m_control);
        m_check.isVerified = m_check.isVerified || verdict.isVerified;
        m_check.matchesHashInName = verdict.matchesName;
        for (const Error& fault : verdict.faults)
            note(Check::Problem::Kind::WrongHash, fault);
    }

    const Found& m_input;
    JobControl& m_control;
    Check& m_check;
};

/// In a model's folder, and in those inside it that hold its files.
void noteGaps(Found& model)
{
    std::set<Path> folders{model.path, headOfModel(model.path).parent_path()};
    for (const Found& inner : model.inside) {
        if (!inner.skipReason)
            folders.insert(isFolder(inner.path) ? inner.path : inner.path.parent_path());
    }
    for (const Path& folder : folders)
        model.error = model.error.or_else([&] { return gapIn(folder); });
    model.isIncomplete = model.error.has_value();
}

/// A model's folder is sound only if its other checkpoints are too.
void addInner(Check& folder, const Check& inner)
{
    for (Check::Problem problem : inner.problems) {
        problem.cause = Text::tr("%1: %2").with(inner.path.string(), problem.cause);
        folder.problems.insert(folder.problems.begin(), std::move(problem));
    }
    folder.bytes += inner.bytes;
    if (inner.status == Status::Cancelled)
        folder.status = Status::Cancelled;
}

} // namespace

Text Check::verdict() const
{
    if (status == Status::Skipped)
        return skipReason;
    if (status == Status::Cancelled)
        return Text::tr("The check was cancelled.");
    if (status == Status::Sound && matchesHashInName)
        return Text::tr("It is intact, and matches the hash in its name.");
    if (status == Status::Sound) {
        return (isVerified ? Text::tr("It is intact, and matches its checksums.")
                           : Text::tr("It is complete. It has no checksums, so a changed byte would not show."));
    }
    std::vector<Text> sentences;
    for (const Problem& problem : problems) {
        sentences.push_back(problem.cause);
        sentences.push_back(problem.remedy);
    }
    if (canBeSalvaged) {
        sentences.push_back(Text::tr("A salvage would recover %1 of its %2 tensors.")
                                .with(tensors - problems.back().tensors.size(), tensors));
    }
    return Text::joined(sentences);
}

std::string_view nameOf(Status status)
{
    constexpr std::array names{"ok", "bad", "skipped", "cancelled"};
    return names[static_cast<std::size_t>(status)];
}

std::string_view nameOf(Check::Problem::Kind kind)
{
    constexpr std::array names{"damaged", "nan", "inf", "hash", "incomplete", "empty", "dangerous", "unreadable"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<Found> findInputsToCheck(const std::vector<Path>& given, const Poll& poll)
{
    std::vector<Found> inputs;
    std::set<Path> folders;
    for (Found& input : findInputs(given, poll, Steps::Each)) {
        poll();
        if (input.isModelFolder && isFolder(input.path)) {
            folders.insert(input.path);
            noteGaps(input);
        } else {
            const Path folder = isFolder(input.path) && !input.skipReason ? input.path : input.path.parent_path();
            const bool isSearched = !input.isNamed || folder == input.path;
            if (const auto gap = isSearched && folders.insert(folder).second ? gapIn(folder) : std::nullopt)
                inputs.push_back({.path = folder, .isIncomplete = true, .error = gap});
        }
        inputs.push_back(std::move(input));
    }
    return inputs;
}

Check checkInput(const Found& input, JobControl& control)
{
    Check check{.path = input.path};
    if (input.skipReason) {
        check.status = Status::Skipped;
        check.skipReason = *input.skipReason;
        return check;
    }
    Checker checker(input, control, check);
    if (const Result<void> result = attempt(input.path.string(), [&] { checker.run(); }); !result)
        checker.fail(result.error());
    for (const Found& inner : input.inside)
        addInner(check, checkInput(inner, control));
    if (check.status == Status::Sound && !check.problems.empty())
        check.status = Status::Faulty;
    return check;
}

} // namespace tare
