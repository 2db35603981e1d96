#include "gui/queue/rowtext.h"

#include "gui/common/qtext.h"
#include "gui/common/wording.h"

namespace tare {

QString RowText::name(const QueueRow& row)
{
    if (!row.conversion)
        return shown(row.task.title);
    const Found& input = row.conversion->input;
    return shown((input.subfolder / (input.path.has_filename() ? input.path.filename() : input.path)).string());
}

QString RowText::status(const QueueRow& row)
{
    const Report& report = row.report;
    QString warnings = report.warnings.size() == 1
                           ? shown(report.warnings.front())
                           : tr("%n warning(s)", nullptr, static_cast<int>(report.warnings.size()));
    if (report.warnings.empty())
        warnings.clear();
    switch (row.state) {
    case JobState::Reading: return tr("Reading…");
    case JobState::Ready:
        return dotted({report.replaced.empty() && report.removals.empty() ? tr("Ready") : tr("Ready; replaces a file"),
                       warnings});
    case JobState::Waiting: return dotted({shown(row.task.detail), tr("Waiting")});
    case JobState::Running: return dotted({shown(row.task.detail), progress(row)});
    case JobState::Done: return dotted({result(row), warnings});
    case JobState::Skipped: return tr("Skipped: %1").arg(shown(report.skipReason));
    case JobState::Cancelled: return row.task.deletes ? tr("Cancelled") : tr("Cancelled; nothing was written");
    case JobState::Failed: break;
    }
    return report.error ? Wording::problem(*report.error, report.input) : shown(row.summary);
}

QString RowText::result(const QueueRow& row)
{
    if (!row.summary.empty())
        return shown(row.summary);
    if (!row.task.detail.empty())
        return shown(row.task.detail);
    return std::ranges::all_of(row.report.outputs, &Report::OutputFile::wasThere) ? tr("Done: the same file was there")
                                                                                  : tr("Done, verified");
}

QString RowText::progress(const QueueRow& row)
{
    const JobControl& control = *row.control;
    if (control.cancelRequested)
        return tr("Cancelling…");
    if (control.pauseRequested)
        return tr("Paused");
    const double bytes = row.workBytes();
    const QString speed = pace(row.fraction() * bytes, (1 - row.fraction()) * bytes, row.seconds);
    switch (control.phase.load()) {
    case JobControl::Phase::Measuring: return dotted({tr("Measuring"), speed});
    case JobControl::Phase::Writing: return dotted({tr("Writing"), speed});
    case JobControl::Phase::Verifying: return dotted({tr("Verifying"), speed});
    default: return dotted({tr("Reading…"), speed});
    }
}

QString RowText::pace(double bytesDone, double bytesLeft, double seconds)
{
    if (seconds < 0.5 || bytesDone < 1)
        return {};
    const double speed = bytesDone / seconds;
    return dotted(
        {tr("%1/s").arg(shownBytes(static_cast<std::uint64_t>(speed))), Wording::timeLeft(bytesLeft / speed)});
}

QString RowText::sizes(const QueueRow& row)
{
    SpaceTotals space;
    space.add(row.report);
    if (space.written == 0 && space.inTrash > 0)
        return tr("%1 to the trash").arg(shownBytes(space.inTrash));
    if (space.written == 0 && space.deleted > 0)
        return tr("%1 freed").arg(shownBytes(space.deleted));
    if (const auto after = row.outputBytes())
        return shownChange(row.report.inputBytes, *after);
    return row.report.inputBytes == 0 ? QString() : shownBytes(row.report.inputBytes);
}

QString RowText::totals(const QueueTotals& totals)
{
    QStringList parts;
    if (totals.reading > 1)
        parts << tr("Reading %n file(s)…", nullptr, totals.reading);
    if (totals.plannedCount > 0)
        parts << tr("%n to convert, %1 to write", nullptr, totals.plannedCount).arg(shownBytes(totals.planned.written));
    if (totals.doneCount > 0)
        parts << tr("%n done", nullptr, totals.doneCount);
    parts << shown(totals.done.describe());
    if (totals.failed > 0)
        parts << tr("%n with a problem", nullptr, totals.failed);
    return dotted(parts);
}

QString RowText::remedy(const QueueRow& row)
{
    return QStringList{{}, tr("Put back"), tr("Salvage"), tr("Write anyway"), tr("Fix CLIP"), tr("Try again")}.value(
        std::to_underlying(row.remedy()));
}

Tone RowText::tone(const QueueRow& row)
{
    if (row.state == JobState::Failed)
        return row.report.error && row.report.error->code == Error::Code::Damaged ? Tone::Damage : Tone::Error;
    if (row.state != JobState::Ready && row.state != JobState::Done)
        return Tone::Muted;
    if (row.isDangerous() && row.report.removals.empty())
        return Tone::Error;
    if (!row.report.warnings.empty() && !row.isDangerous())
        return Tone::Warning;
    return row.state == JobState::Done ? Tone::Success : Tone::Muted;
}

} // namespace tare
