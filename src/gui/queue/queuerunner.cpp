#include "gui/queue/queuerunner.h"

#include <utility>

namespace tare {
namespace {

constexpr int tickMs = 100;

/// What cannot be brought back stays in the report, for another try.
Task puttingBack(const Text& title, const Report& done)
{
    const auto work = [done](JobControl& /*control*/) {
        Task::Outcome outcome{{.status = Report::Status::Done, .input = done.input}, Text::tr("Put back")};
        for (const Removal& removal : std::views::reverse(done.removals)) {
            if (const Result<void> back = attempt(removal.original.string(), [&] { putBack(removal); }); !back) {
                outcome.report.status = Report::Status::Failed;
                outcome.report.error = back.error();
                if (back.error().code != Error::Code::Changed)
                    outcome.report.removals.push_back(removal);
            }
        }
        return outcome;
    };
    return {title, work, true};
}

} // namespace

QueueRunner::QueueRunner(QueueModel& queue) : m_queue(queue)
{
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &QueueRunner::countTime);
    connect(&queue, &QueueModel::changed, this, &QueueRunner::advance);
}

void QueueRunner::start(const Ids& ids)
{
    m_queue.change(ids, [](QueueRow& row) {
        if (row.canRun())
            row.state = JobState::Waiting;
        else if (row.state == JobState::Reading && row.launch == QueueRow::Launch::No)
            row.launch = QueueRow::Launch::UnlessItReplaces;
    });
    advance();
}

void QueueRunner::retry(const Ids& ids)
{
    Ids again;
    m_queue.change(ids, [&again](QueueRow& row) {
        if (row.canRetry() && row.conversion)
            again.push_back(row.id);
        else if (row.canRetry())
            row.state = JobState::Waiting;
    });
    m_queue.reread(again);
    start(again);
}

void QueueRunner::force(const Ids& ids)
{
    const Ids refused =
        m_queue.idsWhere([&ids](const QueueRow& row) { return row.canForce() && std::ranges::contains(ids, row.id); });
    m_queue.reread(refused, [](QueueRow& row) { row.isForced = true; });
    start(refused);
}

void QueueRunner::putBack(const Ids& ids)
{
    m_queue.change(ids, [](QueueRow& row) {
        if (!row.canPutBack())
            return;
        row.task = puttingBack(row.conversion ? Text::plain(row.report.input.filename().string()) : row.task.title,
                               row.report);
        row.conversion.reset();
        row.report.overview.reset();
        row.report.ledger.reset();
        row.state = JobState::Waiting;
    });
    advance();
}

void QueueRunner::cancel(const Ids& ids)
{
    m_queue.change(ids, [](QueueRow& row) {
        row.launch = QueueRow::Launch::No;
        if (row.isRunning())
            row.control->cancelRequested = true;
        else if (row.state == JobState::Waiting)
            row.conclude({.status = Report::Status::Cancelled, .input = row.report.input});
    });
}

void QueueRunner::cancelAll()
{
    cancel(m_queue.idsWhere(&QueueRow::isStarted));
    setPaused(false);
}

void QueueRunner::setPaused(bool isPaused)
{
    countTime();
    m_isPaused = isPaused;
    m_queue.change(m_queue.idsWhere(&QueueRow::isRunning),
                   [isPaused](QueueRow& row) { row.control->pauseRequested = isPaused; });
}

void QueueRunner::setParallelJobs(int count)
{
    m_parallelJobs = std::clamp(count, 1, mostParallelJobs);
    advance();
}

bool QueueRunner::isBusy() const
{
    return std::ranges::any_of(m_queue.rows(), &QueueRow::isStarted);
}

double QueueRunner::bytesDone() const
{
    double bytes = m_finishedBytes;
    for (const QueueRow& row : m_queue.rows())
        bytes += row.fraction() * row.workBytes();
    return bytes;
}

void QueueRunner::advance()
{
    const auto& rows = m_queue.rows();
    auto running = std::ranges::count_if(rows, &QueueRow::isRunning);
    bool isBlocked = m_isPaused ||
                     std::ranges::any_of(rows, [](const QueueRow& row) { return row.isRunning() && row.task.deletes; });
    for (auto row = rows.begin(); row != rows.end() && !isBlocked && running < m_parallelJobs; ++row) {
        if (row->state != JobState::Waiting)
            continue;
        isBlocked = row->task.deletes;
        if (!isBlocked || running == 0)
            m_queue.change({row->id}, [this](QueueRow& next) { launch(next); });
        ++running;
    }
    if (m_ticker.isActive() && !isBusy()) {
        m_ticker.stop();
        m_finishedBytes = 0;
        Q_EMIT becameIdle(std::exchange(m_seconds, 0));
    }
}

void QueueRunner::launch(QueueRow& row)
{
    row.state = JobState::Running;
    row.seconds = 0;
    row.control =
        m_threads.add([this, id = row.id,
                       work = row.conversion ? Task::workOf(row.job, row.report) : row.task.work](JobControl& control) {
            QMetaObject::invokeMethod(
                this, [this, id, outcome = work(control)]() mutable { finish(id, std::move(outcome)); },
                Qt::QueuedConnection);
        });
    if (!m_ticker.isActive()) {
        m_ticker.start();
        m_clock.start();
    }
}

void QueueRunner::finish(QueueModel::Id id, Task::Outcome outcome)
{
    m_queue.change({id}, [&](QueueRow& row) {
        m_finishedBytes += row.fraction() * row.workBytes();
        row.summary = outcome.summary;
        row.conclude(std::move(outcome.report));
    });
    advance();
}

void QueueRunner::countTime()
{
    const double passed = m_ticker.isActive() ? static_cast<double>(m_clock.restart()) / 1000 : 0;
    if (m_isPaused)
        return;
    m_seconds += passed;
    m_queue.change(m_queue.idsWhere(&QueueRow::isRunning), [passed](QueueRow& row) { row.seconds += passed; });
}

} // namespace tare
