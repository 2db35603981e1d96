#include "gui/pages/jobpage.h"

#include "gui/common/dialogs.h"

#include <utility>

namespace tare {

bool JobPage::canStart() const
{
    return !m_preview.isRunning() && !m_isQueued && m_report.status == Report::Status::Planned;
}

void JobPage::refresh()
{
    ++m_turn;
    m_isQueued = false;
    if (isEmpty()) {
        m_preview.cancel();
        forgetReport();
    } else {
        m_preview.start(
            [makeJob = jobMaker()](JobControl& control) {
                Job job = makeJob(control);
                job.mode = Job::Mode::Preview;
                return std::pair(job, runJob(job, control));
            },
            [this](Result<std::pair<Job, Report>> preview) {
                std::tie(m_job, m_report) =
                    preview ? std::move(*preview) : std::pair(Job(), Report{.error = preview.error()});
                previewArrived();
                showState();
            });
    }
    showState();
}

bool JobPage::canForce() const
{
    return !m_preview.isRunning() && !m_isQueued && m_report.error && m_report.error->canBeForced;
}

void JobPage::start()
{
    if (canStart())
        launch(false);
}

void JobPage::force()
{
    if (canForce())
        launch(true);
}

void JobPage::launch(bool isForced)
{
    const std::uint64_t agreed = m_turn; // a search may end, and change the job, while the question is open
    if (!Dialogs::confirmReplacing(this, m_report.replaced) || agreed != m_turn)
        return;
    m_isQueued = true;
    Job job = m_job;
    job.isForced = isForced;
    enqueue({title(), Task::workOf(job, m_report)}, m_report, [this, turn = m_turn](const Report& result) {
        if (turn != m_turn)
            return;
        m_isQueued = false;
        if (result.status != Report::Status::Cancelled)
            m_report = result;
        showState();
    });
    showState();
}

QList<Note> JobPage::notes() const
{
    QList<Note> notes = Wording::notes(m_report);
    if (m_isQueued)
        notes.prepend({tr("It is in the queue."), Tone::Muted});
    if (notes.isEmpty() && m_preview.isRunning())
        notes.append({tr("Reading…"), Tone::Muted});
    return notes;
}

} // namespace tare
