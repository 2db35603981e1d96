#include "gui/rowtext.h"

#include "gui/qtext.h"

namespace tare {

using State = QueueModel::State;

QString RowText::name(const Row& row)
{
    const Path& path = row.input.path;
    return shown((row.input.subfolder / (path.has_filename() ? path.filename() : path)).string());
}

QString RowText::status(const Row& row)
{
    const Report& report = row.report;
    const QString warnings =
        report.warnings.empty() ? QString() : tr(", %n warning(s)", nullptr, static_cast<int>(report.warnings.size()));
    switch (row.state) {
    case State::Reading: return tr("Reading…");
    case State::Ready: return (row.replaces() ? tr("Ready; replaces a file") : tr("Ready")) + warnings;
    case State::Running: return progress(*row.control);
    case State::Done:
        return (report.outputs.front().wasThere ? tr("Done: the same file was there") : tr("Done, verified")) +
               warnings;
    case State::Skipped: return tr("Skipped: %1").arg(shown(report.skipReason));
    case State::Cancelled: return tr("Cancelled; nothing was written");
    case State::Failed: break;
    }
    return report.error ? failure(row, *report.error) : QString();
}

QString RowText::progress(const JobControl& control)
{
    const int percent = static_cast<int>(100 * control.fraction());
    if (control.cancelRequested)
        return tr("Cancelling…");
    switch (control.phase.load()) {
    case JobControl::Phase::Waiting: return tr("Waiting");
    case JobControl::Phase::Opening: return tr("Reading…");
    case JobControl::Phase::Measuring: return tr("Checking which values fit, %1%").arg(percent);
    case JobControl::Phase::Writing: return tr("Writing, %1%").arg(percent);
    case JobControl::Phase::Verifying: break;
    }
    return tr("Verifying, %1%").arg(percent);
}

QString RowText::failure(const Row& row, const Error& error)
{
    // The core's remedies name flags. Where the window has a control instead, name that.
    QString remedy = shown(error.remedy);
    if (error.code == Error::Code::Exists)
        remedy = tr("Choose another folder, or change \"If it exists\".");
    else if (error.code == Error::Code::Ambiguous && row.report.overview)
        remedy = tr("Choose under \"Model\" or \"Weights\" in the options.");
    const bool isAboutInput = error.file == row.input.path.string();
    const QString cause = isAboutInput
                              ? shown(error.cause)
                              : tr("%1: %2").arg(shown(Path(error.file).filename().string()), shown(error.cause));
    return cause + u' ' + remedy;
}

std::optional<std::uint64_t> RowText::outputBytes(const Row& row)
{
    if (row.state == State::Failed || row.state == State::Skipped || row.report.outputs.empty())
        return std::nullopt;
    return row.report.outputs.front().bytes;
}

QString RowText::sizes(const Row& row)
{
    const QString before = row.report.inputBytes == 0 ? QString() : shown(formatBytes(row.report.inputBytes));
    const auto after = outputBytes(row);
    return after ? tr("%1 → %2").arg(before, shown(formatBytes(*after))) : before;
}

QString RowText::description(const Row& row)
{
    const Overview* overview = row.report.overview.get();
    if (!overview)
        return {};
    QStringList parts;
    if (overview->models.size() == 1) {
        const Overview::ModelSummary& model = overview->models.front();
        parts << shown(model.kind) << tr("%1 parameters").arg(shown(formatCount(model.parameters)));
    } else {
        parts << tr("%n model(s)", nullptr, static_cast<int>(overview->models.size()));
    }
    parts << shown(describe(overview->format));
    if (!overview->framework.empty())
        parts << tr("saved by %1").arg(shown(overview->framework));
    return parts.join(QStringLiteral("  ·  "));
}

QString RowText::totals(const std::vector<Row>& rows)
{
    int count = 0;
    int failed = 0;
    std::uint64_t before = 0;
    std::uint64_t after = 0;
    for (const Row& row : rows) {
        failed += row.state == State::Failed ? 1 : 0;
        if (const auto bytes = outputBytes(row)) {
            ++count;
            before += row.report.inputBytes;
            after += *bytes;
        }
    }
    QStringList parts;
    if (count > 0)
        parts << tr("%n file(s), %1 → %2", nullptr, count).arg(shown(formatBytes(before)), shown(formatBytes(after)));
    if (failed > 0)
        parts << tr("%n file(s) with a problem", nullptr, failed);
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace tare
