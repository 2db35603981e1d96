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
    const QString warnings =
        report.warnings.empty() ? QString() : tr("%n warning(s)", nullptr, static_cast<int>(report.warnings.size()));
    switch (row.state) {
    case JobState::Reading: return tr("Reading…");
    case JobState::Ready:
        return dotted({!report.replaced.empty() ? tr("Ready; replaces a file") : tr("Ready"), warnings});
    case JobState::Waiting: return tr("Waiting");
    case JobState::Running: return progress(row);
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
    if (const auto after = row.outputBytes())
        return shownChange(row.report.inputBytes, *after);
    return row.report.inputBytes == 0 ? QString() : shownBytes(row.report.inputBytes);
}

QString RowText::totals(const QueueTotals& totals)
{
    const QueueTotals::Sizes& planned = totals.planned;
    const QueueTotals::Sizes& done = totals.done;
    QStringList parts;
    if (totals.reading > 1)
        parts << tr("Reading %n file(s)…", nullptr, totals.reading);
    if (planned.files > 0)
        parts << tr("%n file(s), %1", nullptr, planned.files).arg(shownChange(planned.before, planned.after));
    if (done.before > done.after)
        parts << tr("%n converted, %1 smaller in all", nullptr, done.files).arg(shownBytes(done.before - done.after));
    else if (done.files > 0)
        parts << tr("%n converted", nullptr, done.files);
    if (totals.failed > 0)
        parts << tr("%n with a problem", nullptr, totals.failed);
    return dotted(parts);
}

} // namespace tare
