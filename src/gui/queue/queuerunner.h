#pragma once

#include "gui/queue/queuemodel.h"

#include <QElapsedTimer>

namespace tare {

/// Works through the queue's waiting rows, from the top.
class QueueRunner final : public QObject {
    Q_OBJECT
public:
    using Ids = QueueModel::Ids;
    static constexpr int mostParallelJobs = 16;

    explicit QueueRunner(QueueModel& queue);

    /// Those that are still being read follow, unless they turn out to replace a file.
    void start(const Ids& ids);
    void retry(const Ids& ids);
    /// Tries refused conversions again, with their refusals overruled.
    void force(const Ids& ids);
    /// Brings back what these jobs moved to the trash.
    void putBack(const Ids& ids);
    void cancel(const Ids& ids);
    void cancelAll();

    void setPaused(bool isPaused);
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    void setParallelJobs(int count);
    [[nodiscard]] int parallelJobs() const { return m_parallelJobs; }

    /// Whether anything is at work or waits for its turn.
    [[nodiscard]] bool isBusy() const;
    /// The work done since the queue was last idle, and the time that took.
    [[nodiscard]] double bytesDone() const;
    [[nodiscard]] double seconds() const { return m_seconds; }

Q_SIGNALS:
    void becameIdle(double seconds);

private:
    void advance();
    void launch(QueueRow& row);
    void finish(QueueModel::Id id, Task::Outcome outcome);
    void countTime();

    QueueModel& m_queue;
    bool m_isPaused = false;
    int m_parallelJobs = JobQueue::defaultParallelJobs;
    double m_finishedBytes = 0;
    double m_seconds = 0;
    QElapsedTimer m_clock;
    QTimer m_ticker;
    JobQueue m_threads{mostParallelJobs};
};

} // namespace tare
