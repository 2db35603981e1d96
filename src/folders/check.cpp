#include "folders/check.h"

#include "checkpoint/strings.h"
#include "folders/gaps.h"
#include "jobs/damage.h"
#include "jobs/examine.h"
#include "jobs/hashes.h"
#include "plan/metadata.h"
#include "plan/salvage.h"
#include "plan/vocabulary.h"
#include "platform/folder.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

using Status = Check::Status;

/// A date, a time or a step. The rare hash that looks like one goes unchecked.
bool isCount(std::string_view digits)
{
    if (digits.find_first_not_of("0123456789") != std::string_view::npos ||
        digits.find_first_not_of('0') == std::string_view::npos)
        return false;
    return digits.size() > 8 || digits.starts_with("20") || digits.starts_with("00") || digits.ends_with("000");
}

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
        m_check.warnings = found.warnings;
        m_check.hasWeights = found.hasWeights;
        note(Check::Problem::Kind::Empty, found.emptiness);
        note(Check::Problem::Kind::Incomplete, markedUnfinished(found.files.front().path));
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
        const bool isOwn = error->file.empty() || Path(error->file) == m_input.path;
        m_check.problems.push_back(
            {kind, isOwn ? error->cause : Text::tr("%1: %2").with(error->file, error->cause.shown()), error->remedy});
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
        if (found.files.size() == 1) {
            m_check.isVerified = checkFile(found.files.front().path, found.metadata) || m_check.isVerified;
            return;
        }
        bool areAllVerified = true;
        for (const InputFile& part : found.files | std::views::drop(1)) { // the first is the index
            const bool hasMetadata = sniffFile(part.path) == FileKind::Safetensors;
            const std::size_t before = m_check.problems.size();
            areAllVerified =
                checkFile(part.path, hasMetadata ? openInput(part.path)->checkpoint.metadata : Metadata()) &&
                areAllVerified;
            for (Check::Problem& problem : m_check.problems | std::views::drop(before))
                problem.cause = Text::tr("%1: %2").with(part.path.filename().string(), problem.cause.shown());
        }
        m_check.matchesHashInName = false;
        m_check.isVerified = m_check.isVerified || areAllVerified;
    }

    /// Returns whether it matches a hash in its name or its metadata.
    bool checkFile(const Path& path, const Metadata& metadata)
    {
        std::string promised = hashInName(path.filename().string());
        // In Hugging Face's cache, a file is a link to one that is named after its hash.
        if (const std::string blob = linkTargetOf(path).filename().string(); promised.empty())
            promised = hashInName(blob);
        std::vector<std::pair<std::string, std::string>> embedded;
        std::ranges::copy_if(metadata, std::back_inserter(embedded),
                             [](const auto& entry) { return isOneOf(entry.first, {modelSpecHashKey, kohyaHashKey}); });
        if (promised.empty() && embedded.empty())
            return false;

        const FileHashes hashes = hashesOf(path, m_control);
        m_check.matchesHashInName = !promised.empty() && hashes.sha256.starts_with(promised);
        bool matches = m_check.matchesHashInName;
        if (!promised.empty() && !m_check.matchesHashInName) {
            m_check.problems.push_back({Check::Problem::Kind::WrongHash,
                                        Text::tr("Its name has the hash %1, but its SHA-256 starts with %2.")
                                            .with(promised, hashes.sha256.substr(0, promised.size())),
                                        Text::tr("It was changed or damaged after it was named: get it again.")});
        }
        for (const auto& [key, value] : embedded) {
            if (isOneOf(lowerCase(value), {hashes.dataSha256, "0x" + hashes.dataSha256}) && !value.empty()) {
                matches = true;
            } else { // most programs that change a file leave the old hash in it
                m_check.warnings.push_back(
                    Text::tr("Its tensors do not match %1 in its metadata: they were changed or damaged since.")
                        .with(key));
            }
        }
        return matches;
    }

    const Found& m_input;
    JobControl& m_control;
    Check& m_check;
};

} // namespace

std::string Check::verdict() const
{
    if (status == Status::Skipped)
        return skipReason.shown();
    if (status == Status::Cancelled)
        return Text::tr("The check was cancelled.").shown();
    if (status == Status::Sound && matchesHashInName)
        return Text::tr("It is intact, and matches the hash in its name.").shown();
    if (status == Status::Sound) {
        return (isVerified ? Text::tr("It is intact, and matches its checksums.")
                           : Text::tr("It is complete. It has no checksums, so a changed byte would not show."))
            .shown();
    }
    std::vector<std::string> sentences;
    for (const Problem& problem : problems) {
        sentences.push_back(problem.cause.shown());
        if (!problem.remedy.empty())
            sentences.push_back(problem.remedy.shown());
    }
    if (canBeSalvaged) {
        sentences.push_back(Text::tr("A salvage would recover %1 of its %2 tensors.")
                                .with(tensors - problems.back().tensors.size(), tensors)
                                .shown());
    }
    return join(sentences, " ");
}

std::string_view nameOf(Status status)
{
    constexpr std::array names{"ok", "bad", "skipped", "cancelled"};
    return names[static_cast<std::size_t>(status)];
}

std::string_view nameOf(Check::Problem::Kind kind)
{
    constexpr std::array names{"damaged", "nan", "inf", "hash", "incomplete", "empty", "unreadable"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<Found> findInputsToCheck(const std::vector<Path>& given)
{
    std::vector<Found> inputs;
    std::set<Path> folders;
    for (Found& input : findInputs(given)) {
        const Path folder = isFolder(input.path) && !input.skipReason ? input.path : input.path.parent_path();
        const bool isSearched = !input.isNamed || folder == input.path;
        if (const auto gap = isSearched && folders.insert(folder).second ? gapIn(folder) : std::nullopt)
            inputs.push_back({.path = folder, .isIncomplete = true, .error = gap});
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
    if (check.status == Status::Sound && !check.problems.empty())
        check.status = Status::Faulty;
    return check;
}

std::string hashInName(const std::string& fileName)
{
    constexpr std::size_t wholeHash = 64;
    const auto isHex = [](std::string_view text) {
        return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
    };
    if (fileName.size() == wholeHash && isHex(fileName))
        return fileName;
    // The last, since `checkpoint-12.pth-1a2b3c4d.pth` is a name that scripts make.
    const std::vector<std::string_view> parts = split(fileName, '-');
    for (const std::string_view part : parts | std::views::drop(1) | std::views::reverse) {
        const std::string_view hash = part.substr(0, part.find('.'));
        if (part.contains('.') && hash.size() >= 8 && hash.size() <= wholeHash && isHex(hash) && !isCount(hash))
            return std::string(hash);
    }
    return {};
}

} // namespace tare
