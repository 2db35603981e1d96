#include "gui/queue/queuerow.h"

#include <utility>

namespace tare {
namespace {

JobState stateFor(Report::Status status)
{
    switch (status) {
    case Report::Status::Done: return JobState::Done;
    case Report::Status::Planned: return JobState::Ready;
    case Report::Status::Skipped: return JobState::Skipped;
    case Report::Status::Cancelled: return JobState::Cancelled;
    case Report::Status::Failed: break;
    }
    return JobState::Failed;
}

/// The free space is that of each preview's time, so the figure counts only until the work has begun.
std::optional<QueueTotals::Shortage> shortageOf(const std::vector<QueueRow>& rows)
{
    std::map<std::uint64_t, QueueTotals::Shortage> disks;
    for (const QueueRow& row : rows) {
        for (const Report::OutputFile& file : row.report.outputs) {
            if (!file.disk || !row.canRun())
                continue;
            auto& disk =
                disks.try_emplace(file.disk->id, file.path.parent_path(), 0, file.disk->freeBytes).first->second;
            disk.needed += file.bytes;
            disk.free = std::min(disk.free, file.disk->freeBytes);
        }
    }
    const auto full =
        std::ranges::find_if(disks, [](const auto& disk) { return disk.second.needed > disk.second.free; });
    return full == disks.end() ? std::nullopt : std::optional(full->second);
}

} // namespace

Task::Outcome Task::failure(const Path& input, const Error& error)
{
    const bool isCancelled = error.code == Error::Code::Cancelled;
    return {
        {.status = isCancelled ? Report::Status::Cancelled : Report::Status::Failed, .input = input, .error = error},
        {}};
}

std::optional<std::uint64_t> QueueRow::outputBytes() const
{
    if (state == JobState::Failed || state == JobState::Skipped || report.outputs.empty())
        return std::nullopt;
    std::uint64_t bytes = 0;
    for (const Report::OutputFile& file : report.outputs)
        bytes += file.bytes;
    return bytes;
}

double QueueRow::workBytes() const
{
    if (report.inputBytes == 0) // a task without a preview
        return control ? static_cast<double>(control->total) : 0;
    return static_cast<double>(std::max(report.inputBytes, outputBytes().value_or(0)));
}

QueueRow::Remedy QueueRow::remedy() const
{
    if (canPutBack())
        return Remedy::PutBack;
    // What was not even recognised as a checkpoint has nothing to recover.
    const bool isDamaged = state == JobState::Failed && report.error && report.error->code == Error::Code::Damaged;
    if (isDamaged && conversion && !conversion->input.error && !canForce())
        return Remedy::Salvage;
    if (canForce())
        return Remedy::Force;
    if (canRun() && report.ledger && report.ledger->hasBrokenClip)
        return Remedy::FixClip;
    return canRetry() ? Remedy::Retry : Remedy::None;
}

void QueueRow::conclude(Report result)
{
    const bool wasPreview = state == JobState::Reading;
    state = stateFor(result.status);
    control.reset();
    if (!wasPreview) {
        result.overview = report.overview;
        result.ledger = result.ledger ? result.ledger : report.ledger;
    }
    if (state == JobState::Ready) {
        if (launch == Launch::Always ||
            (launch == Launch::UnlessItReplaces && result.replaced.empty() && result.removals.empty()))
            state = JobState::Waiting;
    } else {
        isForced = false;
        if (onEnd)
            onEnd(result);
    }
    launch = Launch::No;
    if (state != JobState::Cancelled) // its preview still holds
        report = std::move(result);
}

std::function<Task::Outcome(JobControl&)> Task::workOf(const Job& job, const Report& preview)
{
    return [agreed = asPreviewed(job, preview)](JobControl& control) { return Outcome{runJob(agreed, control), {}}; };
}

QueueTotals::QueueTotals(const std::vector<QueueRow>& rows) : shortage(shortageOf(rows))
{
    for (const QueueRow& row : rows) {
        reading += row.state == JobState::Reading ? 1 : 0;
        failed += row.state == JobState::Failed ? 1 : 0;
        if (row.isActive()) {
            ++active;
            bytesLeft += (1 - row.fraction()) * row.workBytes();
        }
        if (row.state == JobState::Done || row.canPutBack()) {
            done.add(row.report);
            doneCount += row.state == JobState::Done ? 1 : 0;
        } else if (row.conversion && row.outputBytes()) {
            planned.add(row.report);
            ++plannedCount;
        }
    }
}

} // namespace tare
