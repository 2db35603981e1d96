#include "gui/common/wording.h"

#include "formats/format.h"
#include "gui/common/qtext.h"
#include "jobs/findings.h"

#include <cmath>
#include <utility>

namespace tare {

QString Wording::problem(const Error& error, const Path& subject)
{
    const QString text = shown(error.explanation());
    return error.file.empty() || error.file == subject.string() ? text : tr("%1: %2").arg(shownName(error.file), text);
}

Note Wording::warning(const Text& text)
{
    return {tr("Warning: %1").arg(shown(text)), Tone::Warning};
}

QList<Note> Wording::notes(const Report& report)
{
    QList<Note> notes;
    if (report.status == Report::Status::Cancelled)
        notes.append({tr("Cancelled"), Tone::Muted});
    else if (report.error)
        notes.append({problem(*report.error, report.input), Tone::Error});
    if (report.status == Report::Status::Skipped)
        notes.append({tr("Skipped: %1").arg(shown(report.skipReason)), Tone::Muted});
    for (const Text& text : report.warnings)
        notes.append(warning(text));
    for (const Report::OutputFile& file : report.wholeOutputs()) {
        if (report.status == Report::Status::Done)
            notes.append({tr("Saved and verified: %1").arg(shown(file.path.string())),
                          report.warnings.empty() ? Tone::Success : Tone::Plain});
    }
    for (const InputFile& file : report.replaced) {
        if (report.status == Report::Status::Planned)
            notes.append({tr("Will replace %1").arg(shown(file.path.string())), Tone::Warning});
    }
    for (const Text& line : describeWork(report))
        notes.append({shown(line)});
    return notes;
}

QString Wording::description(const Overview* overview)
{
    if (!overview)
        return {};
    QStringList parts;
    if (overview->models.size() == 1) {
        const Overview::ModelSummary& model = overview->models.front();
        parts << shown(model.kind) << tr("%1 parameters").arg(shown(formatCount(model.parameters)));
    } else {
        parts << tr("%n model(s)", nullptr, static_cast<int>(overview->models.size()));
    }
    for (const Overview::ModelSummary& model : overview->models) {
        for (const EmaEvidence& evidence : model.emaEvidence) {
            if (evidence.isUntrained)
                parts << tr("EMA: %1").arg(shown(evidence.verdict()));
        }
    }
    parts << shown(overview->format->title());
    if (!overview->framework.empty())
        parts << tr("saved by %1").arg(shown(overview->framework));
    return dotted(parts);
}

QString Wording::shape(const Shape& shape)
{
    return shown(formatShape(shape)).replace(u'x', u'×');
}

QString Wording::timeLeft(double seconds)
{
    if (seconds < 90)
        return tr("%1 s left").arg(std::ceil(seconds));
    return seconds < 90 * 60 ? tr("%1 min left").arg(std::round(seconds / 60))
                             : tr("%1 h left").arg(seconds / 3600, 0, 'f', 1);
}

} // namespace tare
