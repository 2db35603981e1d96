#include "inputs/runs/runs.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {

std::uint64_t RunFile::bytes() const
{
    std::uint64_t total = 0;
    for (const Content& content : contents)
        total += content.names == 0 ? 0 : content.stamp.size;
    return total;
}

std::int64_t RunFile::writtenNs() const
{
    std::int64_t time = 0;
    for (const Content& content : contents)
        time = std::max(time, content.stamp.modifiedNs);
    return time;
}

bool RunFile::isCopyOrLinkAs(Reason role) const
{
    return reason == role && !series && !contents.empty() && !isTextPointerName(name());
}

bool RunFile::canBeTicked() const
{
    return series && !neededAs &&
           (isDoubt(reason) ||
            std::ranges::contains(std::array{Reason::Older, Reason::Recent, Reason::WrittenLast, Reason::Best,
                                             Reason::LastResumable, Reason::Subnet, Reason::Result},
                                  reason));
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
        if (file.series && file.reason != RunFile::Reason::Latest && file.reason != RunFile::Reason::Newer) {
            file.reason = RunFile::Reason::RunLeftWhole;
            file.notes.clear();
        }
        file.isTicked = false;
    }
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

bool isDoubt(RunFile::Reason reason)
{
    using Reason = RunFile::Reason;
    return std::ranges::contains(
        std::array{Reason::MayBeBest, Reason::OtherRun, Reason::Unreadable, Reason::BesideDoubt}, reason);
}

std::string_view nameOf(RunFile::Reason reason)
{
    constexpr std::array names{"older",          "latest",           "pointer",
                               "newer",          "recent",           "written-last",
                               "best",           "may-be-best",      "link",
                               "linked",         "no-series",        "subnet",
                               "not-included",   "run-left-whole",   "cannot-be-slimmed",
                               "last-resumable", "adapter-base",     "other-run",
                               "unreadable",     "beside-doubt",     "result",
                               "unusable",       "last-without-nan", "best-is-damaged",
                               "changed"};
    static_assert(names.size() == static_cast<std::size_t>(RunFile::Reason::Changed) + 1);
    return names[static_cast<std::size_t>(reason)];
}

Text describe(RunFile::Reason reason)
{
    using Reason = RunFile::Reason;
    switch (reason) {
    case Reason::Older: return Text::tr("older than the latest");
    case Reason::Latest: return Text::tr("the latest");
    case Reason::Pointer: return Text::tr("stands for the latest");
    case Reason::Newer: return Text::tr("newer than the latest");
    case Reason::Recent: return Text::tr("one of the last");
    case Reason::WrittenLast: return Text::tr("the one written last");
    case Reason::Best: return Text::tr("the best");
    case Reason::MayBeBest: return Text::tr("may be the best");
    case Reason::Link: return Text::tr("a link");
    case Reason::Linked: return Text::tr("a link leads to it");
    case Reason::Stranger: return Text::tr("not part of a numbered series");
    case Reason::Subnet: return Text::tr("a subnet of another width");
    case Reason::NotIncluded: return Text::tr("this kind of run is not included");
    case Reason::RunLeftWhole: return Text::tr("its run is left whole");
    case Reason::CannotBeSlimmed: return Text::tr("cannot be slimmed");
    case Reason::LastResumable: return Text::tr("the last that training can resume from");
    case Reason::AdapterBase: return Text::tr("an adapter names it as its base");
    case Reason::OtherRun: return Text::tr("may belong to another run");
    case Reason::Unreadable: return Text::tr("Tare cannot tell what it is");
    case Reason::BesideDoubt: return Text::tr("a link that cannot be followed may lead to it");
    case Reason::Result: return Text::tr("a result to choose among, which goes only if it is ticked in the window");
    case Reason::Unusable: return Text::tr("no later checkpoint is sound");
    case Reason::LastWithoutNan: return Text::tr("the last sound one before training diverged");
    case Reason::BestIsDamaged: return Text::tr("the best file, which may be its copy, is damaged");
    case Reason::Changed: break;
    }
    return Text::tr("changed since the plan was made");
}

Text describeForeign(const RunFile& folder)
{
    std::vector<std::string> names;
    names.reserve(folder.foreign.size());
    for (const Path& path : folder.foreign)
        names.push_back(path.lexically_relative(folder.path).generic_string());
    return Text::tr("what the trainer did not write stays: %1").with(formatNames(names, 8));
}

Text explanationOf(const RunFile& file)
{
    std::vector<Text> clauses{Text::joined({describe(file.reason), Text::joined(file.notes, ": ")}, ": ")};
    if (file.isTicked && !file.foreign.empty())
        clauses.push_back(describeForeign(file));
    if (file.isTicked && !file.isFolder && file.contents.front().names > 1)
        clauses.push_back(Text::tr("it has other names, and frees nothing while one is left"));
    return Text::joined(clauses, "; ");
}

} // namespace tare
