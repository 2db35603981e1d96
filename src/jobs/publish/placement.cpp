#include "jobs/publish/placement.h"

#include "formats/writer.h"
#include "jobs/findings.h"
#include "jobs/measure/examine.h"
#include "jobs/publish/oldfolder.h"
#include "jobs/publish/zipfolder.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

Text existsAlready(const Path& path)
{
    return Text::tr("%1 already exists.").with(path.string());
}

Origin originFor(const Report& report)
{
    Origin origin{.inputTimeNs = report.inputFiles.front().stamp.modifiedNs};
    if (report.ledger->isConversion && report.ledger->ingredients.empty()) {
        origin.place = Origin::placeOf(report.input);
        origin.state = Origin::stateOf(report.inputFiles);
    }
    for (const LedgerRow& row : report.ledger->rows)
        origin.takenBytes += isWritten(row.fate) ? row.bytes : 0;
    return origin;
}

/// No more than its input had, unless it was widened.
std::uint64_t tensorBytesIn(const Path& model)
{
    std::uint64_t bytes = 0;
    if (const auto input = attempt({}, [&] { return openInput(model); })) {
        for (const TensorEntry& entry : (*input)->checkpoint.tensors)
            bytes += entry.tensor().bytes();
    }
    return bytes;
}

Text keepThatOutput()
{
    return Text::tr("To replace it all the same, convert this file on its own, or delete that output.");
}

} // namespace

bool Placement::check(Plan& plan)
{
    m_report.outputs.clear();
    m_report.replaced.clear();
    m_refusal.reset();
    m_origin = originFor(m_report);
    m_origin.wasUnattended = m_job.isUnattended;
    m_origin.recipe = m_job.recipeDigest;
    m_origin.isAverage = !m_report.ledger->ingredients.empty();
    m_origin.isNamedByHash =
        std::ranges::any_of(plan.outputs, [](const Output& output) { return output.destination.hashName; });
    if (m_job.skipsIfDone && isDone(plan)) {
        m_report.skipReason = Text::tr("Already done.");
        return false;
    }
    if (plan.folder)
        return checkFolder(plan, *plan.folder) && checkRefresh();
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
    return checkRefresh();
}

bool Placement::isDone(const Plan& plan) const
{
    const Destination& first = plan.folder ? *plan.folder : plan.outputs.front().destination;
    const std::optional<Origin> before = first.ifExists == IfExists::Refuse ? originOf(first.path()) : std::nullopt;
    const auto isThereToo = [&](const Output& output) {
        return first.layout == Layout::Zip || isThere(output.destination.path());
    };
    return before &&
           std::tie(before->place, before->state, before->recipe) ==
               std::tie(m_origin.place, m_origin.state, m_origin.recipe) &&
           std::ranges::all_of(plan.outputs, isThereToo);
}

/// Returns false if the input is the one that the output was made from, but slimmed since.
bool Placement::checkRefresh()
{
    if (!m_job.isUnattended || m_report.replaced.empty())
        return true;
    const Path old = m_report.folder.value_or(m_report.replaced.front().path);
    const std::optional<Origin> before = originOf(old);
    if (m_origin.takenBytes >= (before ? before->takenBytes : tensorBytesIn(old)))
        return true;
    const Text cause =
        Text::tr("It has fewer or narrower weights than %1 was made from, so that stays.").with(old.string());
    if (!before || before->inputTimeNs != m_origin.inputTimeNs) // slimming keeps the time
        throw Error(Error::Code::Conflict, cause, keepThatOutput());
    m_report.skipReason = cause;
    return false;
}

void Placement::requireNotDiverged(JobControl& control) const
{
    if (!m_job.isUnattended || m_report.replaced.empty())
        return;
    std::vector<std::string> names;
    for (const auto& [name, counts] : m_report.counts) {
        if (showsDivergence(name, counts))
            names.push_back(name);
    }
    if (names.empty())
        return;
    // Some models have such values by design.
    const Path old = m_report.folder.value_or(m_report.replaced.front().path);
    const Result<Examination> before = attempt({}, [&] { return examine(old, control); });
    if (!before || before->nonFinite.size() < names.size()) {
        throw Error(
            Error::Code::Conflict,
            Text::tr("It has NaN or infinite weights, in %1, so %2 stays.").with(formatNames(names), old.string()),
            keepThatOutput());
    }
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

bool Placement::checkFolder(Plan& plan, const Destination& folder)
{
    const Path target = folder.path();
    const bool isZip = folder.layout == Layout::Zip;
    if (isZip)
        requireZipWriter();
    NewFiles files;
    std::uint64_t bytes = 0;
    const std::optional<Disk> disk = diskOf(isZip ? folder : plan.outputs.front().destination);
    for (const Output& output : plan.outputs) {
        requireValidName(output.destination.path());
        files[nameInFolder(output, folder)] = output.draft.root() ? nullptr : output.transfers.front().source.storage;
        m_report.outputs.push_back(
            {.path = output.destination.path(), .bytes = fileSizeOf(output.draft), .disk = disk});
        bytes += m_report.outputs.back().bytes;
    }
    if (isZip)
        m_report.outputs = {{.path = target, .bytes = bytes, .disk = disk}};
    m_report.folder = target;
    m_ifFolderExists = folder.ifExists;

    OldFolder old = isZip ? OldFolder() : findOldFolder(target, files, {});
    if (isThere(target) && (isZip || !isFolder(target)))
        old.going = {target};
    if (!old.going.empty() && folder.ifExists == IfExists::Skip) {
        m_report.skipReason = existsAlready(target);
        return false;
    }
    if (!isZip && isThere(target) && !isFolder(target))
        throw Error(Error::Code::Exists, Text::tr("It already exists, and is not a folder."),
                    Text::tr("Choose another name or folder."), target.string());
    requireRemovable({.files = old.going}, true, *m_job.protectedFiles);
    for (const Path& file : old.going) {
        if (folder.ifExists != IfExists::Overwrite || !noteReplaced(file))
            throw alreadyExists(target);
    }
    checkDestination(
        {.base = isZip ? target : target / "model", .ifExists = IfExists::Overwrite, .layout = folder.layout}, bytes, 0,
        *m_job.protectedFiles);

    m_refusal = old.refusal;
    if (!old.usersOwn.empty())
        m_report.warnings.push_back(Text::tr("The folder has files of its own that stay in place of the input's: %1.")
                                        .with(formatNames(old.usersOwn)));
    for (const FolderEntry& entry : entriesIfAny(target)) {
        if (isSetAsideFolder(entry))
            m_report.warnings.push_back(Text::tr("%1: %2").with(entry.path.string(), describeSetAsideFolder()));
    }
    return true;
}

std::unique_ptr<StagedFolder> Placement::stage(const Destination& folder) const
{
    const auto guard = [this](const File& file) { limitAccess(file); };
    return folder.layout == Layout::Zip ? stageInZip(folder, m_origin, guard) : stageOnDisk(folder, m_origin, guard);
}

void Placement::publish(StagedFolder& folder, JobControl& control)
{
    requireNotDiverged(control);
    requireUnchanged(m_report.inputFiles);
    requireUnchanged(m_report.companionFiles);
    control.throwIfCancelled();
    const auto agree = [this](const Path& file) {
        if (m_ifFolderExists != IfExists::Overwrite || !noteReplaced(file))
            throw alreadyExists(m_report.folder.value_or(file));
    };
    folder.publish(agree, *m_job.protectedFiles, m_job.isForced, control);
    for (Report::OutputFile& file : m_report.outputs)
        file.bytes = stampOf(file.path).value_or(FileStamp()).size;
}

/// Shards are refused, skipped or replaced as a whole. Returns false if the job is to be skipped.
bool Placement::checkSet(Plan& plan)
{
    m_set = plan.shardSet;
    if (!m_set)
        return true;
    m_setFiles.clear();
    for (Output& output : plan.outputs) {
        m_setFiles.push_back(output.destination.path());
        // Shards without an index are what a kill leaves. Those that are the same are taken over.
        if (plan.outputs.size() > 1 && m_set->ifExists != IfExists::Overwrite)
            output.destination.ifExists = IfExists::AcceptIdentical;
    }
    for (const FolderEntry& entry : entriesIfAny(m_set->folder())) {
        if (isSetAsideFolder(entry))
            m_report.warnings.push_back(Text::tr("%1: %2").with(entry.path.string(), describeSetAsideFolder()));
    }
    if (!lookAtOldSet(*m_set))
        return false;
    if (m_oldSet.staying)
        remarkOnStaying(*m_oldSet.staying);
    return true;
}

void Placement::remarkOnStaying(const Path& input)
{
    const Text cause = Text::tr("%1 is an input, so it stays, and a loader may take it instead.").with(input.string());
    const auto isUnchanged = [](const LedgerRow& row) { return row.fate == Fate::Copied && row.name == row.path; };
    if (std::ranges::all_of(m_report.ledger->rows, isUnchanged))
        m_report.warnings.push_back(cause);
    else
        m_refusal = Error(Error::Code::Conflict, cause,
                          Text::tr("Write to another folder, or move that file out of this one first."));
}

bool Placement::lookAtOldSet(const Destination& set)
{
    m_oldSet = findOldSet(set, m_setFiles, *m_job.protectedFiles);
    if (set.ifExists == IfExists::Skip && m_oldSet.head) {
        m_report.skipReason = existsAlready(*m_oldSet.head);
        return false;
    }
    const bool mayReplace =
        set.ifExists == IfExists::Overwrite &&
        std::ranges::all_of(m_oldSet.files, [this](const Path& file) { return noteReplaced(file); });
    if (!mayReplace && !m_oldSet.head)
        m_oldSet.files.clear();
    requireRemovable(m_oldSet, mayReplace, *m_job.protectedFiles);
    return true;
}

/// Gives it the permissions of what it replaces, and its label.
void Placement::prepare(const PendingOutput& pending, const Path& target) const
{
    const File& file = pending.temporary.file();
    if (pending.destination.ifExists >= IfExists::ReplaceInput)
        return;
    labelWithOrigin(file, m_origin);
    if (pending.destination.ifExists == IfExists::Overwrite && (stampOf(target) || m_oldSet.head))
        file.copyAccessFrom(stampOf(target) ? target : m_oldSet.head.value_or(target));
    limitAccess(file);
}

void Placement::close(PendingOutput& shard) const
{
    prepare(shard, shard.destination.path());
    shard.temporary.close();
}

void Placement::limitAccess(const File& output) const
{
    for (const auto* files : {&m_report.inputFiles, &m_report.companionFiles}) {
        for (const InputFile& input : *files)
            output.limitAccessTo(input.path);
    }
}

bool Placement::publish(std::list<PendingOutput>& outputs, JobControl& control)
{
    requireNotDiverged(control);
    // Another job may have named its own set since the plan was checked, or be doing so now.
    std::optional<FolderLock> lock;
    if (m_set) {
        lock.emplace(m_set->folder(), control);
        if (!lookAtOldSet(*m_set))
            return false;
    }
    // Outputs belong together, so none gets its name if it is clear that another will not.
    for (const PendingOutput& pending : outputs) {
        const Path target = pending.destination.path(pending.written.sha256);
        if (outputs.size() > 1 && pending.destination.ifExists == IfExists::AcceptIdentical)
            pending.temporary.requireFreeOrIdentical(target, control);
        if (pending.temporary.isOpen())
            prepare(pending, target);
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
        const auto outcome = pending.temporary.publish(file->path, destination.ifExists, *m_job.protectedFiles, control,
                                                       destination.inputAside);
        if (outcome == TemporaryFile::Outcome::Skipped) {
            m_report.skipReason = existsAlready(file->path);
            return false;
        }
        file->wasThere = outcome == TemporaryFile::Outcome::Identical;
        if (!file->wasThere && destination.ifExists < IfExists::ReplaceInput)
            rememberOrigin(file->path, m_origin);
        if (swap && outputs.size() > 1 && !file->wasThere)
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
