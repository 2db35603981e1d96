#include "jobs/placement.h"

#include "formats/writer.h"
#include "jobs/findings.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

Text existsAlready(const Path& path)
{
    return Text::tr("%1 already exists.").with(path.string());
}

} // namespace

bool Placement::check(Plan& plan)
{
    m_report.outputs.clear();
    m_report.replaced.clear();
    if (!checkSet(plan))
        return false;
    std::uint64_t bytes = 0;
    for (Output& output : plan.outputs) {
        const Path path = output.destination.path();
        if (output.destination.ifExists == IfExists::Overwrite && !noteReplaced(path))
            output.destination.ifExists = IfExists::AcceptIdentical;
        m_report.outputs.push_back(
            {.path = path, .bytes = fileSizeOf(output.draft), .disk = diskOf(output.destination)});
        const std::uint64_t own = m_report.outputs.back().bytes;
        if (!checkDestination(output.destination, own, std::exchange(bytes, bytes + own), *m_job.protectedFiles)) {
            m_report.skipReason = existsAlready(path);
            return false;
        }
    }
    return true;
}

/// Returns whether what has that name may be replaced.
bool Placement::noteReplaced(const Path& path)
{
    const std::optional<FileStamp> stamp = stampOf(path);
    const InputFile file{path, stamp.value_or(FileStamp())};
    if (m_job.agreedToReplace && !std::ranges::contains(*m_job.agreedToReplace, file))
        return false;
    if (stamp && !std::ranges::contains(m_report.replaced, file))
        m_report.replaced.push_back(file);
    return true;
}

/// Shards are refused, skipped or replaced as a whole. Returns false if the job is to be skipped.
bool Placement::checkSet(Plan& plan)
{
    m_set = plan.shardSet;
    if (!m_set)
        return true;
    std::vector<Path> paths;
    for (Output& output : plan.outputs) {
        paths.push_back(output.destination.path());
        if (plan.outputs.size() > 1 && m_set->ifExists != IfExists::Overwrite)
            output.destination.ifExists = IfExists::Refuse;
    }
    m_oldSet = findOldSet(*m_set, paths, *m_job.protectedFiles);
    if (m_set->ifExists == IfExists::Skip && m_oldSet.head) {
        m_report.skipReason = existsAlready(*m_oldSet.head);
        return false;
    }
    const bool mayReplace =
        m_set->ifExists == IfExists::Overwrite &&
        std::ranges::all_of(m_oldSet.files, [this](const Path& file) { return noteReplaced(file); });
    requireRemovable(m_oldSet, mayReplace, *m_job.protectedFiles);
    if (m_oldSet.staying) {
        m_report.warnings.push_back(Text::tr("%1 is an input, so it stays, and a loader may take it instead. Move "
                                             "it out of the folder.")
                                        .with(m_oldSet.staying->string()));
    }
    return true;
}

bool Placement::publish(std::list<PendingOutput>& outputs, const JobControl& control)
{
    // Outputs belong together, so none gets its name if it is clear that another will not.
    for (const PendingOutput& pending : outputs) {
        if (outputs.size() > 1 && pending.destination.ifExists == IfExists::AcceptIdentical)
            pending.temporary.requireFreeOrIdentical(pending.destination.path(), control);
    }
    requireUnchanged(m_report.inputFiles);
    control.throwIfCancelled();
    std::optional<SetSwap> swap;
    if (m_set)
        swap.emplace(*m_set).setAside(m_oldSet, *m_job.protectedFiles);
    auto file = m_report.outputs.begin();
    for (PendingOutput& pending : outputs) {
        const Destination& destination = pending.destination;
        file->path = destination.path(pending.written.sha256);
        file->sha256 = pending.written.sha256;
        const auto outcome =
            pending.temporary.publish(file->path, destination.ifExists, *m_job.protectedFiles, control);
        if (outcome == TemporaryFile::Outcome::Skipped) {
            m_report.skipReason = existsAlready(file->path);
            return false;
        }
        file->wasThere = outcome == TemporaryFile::Outcome::Identical;
        if (swap && outputs.size() > 1)
            swap->notePublished(file->path);
        if (const auto warning = destination.hashName ? hubWarning(file->path, file->sha256) : std::nullopt)
            m_report.warnings.push_back(*warning);
        ++file;
    }
    if (swap)
        swap->commit();
    return true;
}

} // namespace tare
