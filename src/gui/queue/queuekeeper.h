#pragma once

#include "gui/queue/queuerunner.h"
#include "tasks/convert/savedqueue.h"

namespace tare {

/// Keeps the unfinished conversions on disk, and brings back those of a window that crashed.
class QueueKeeper final : public QObject {
    Q_OBJECT
public:
    QueueKeeper(QueueModel& queue, QueueRunner& runner);

Q_SIGNALS:
    /// The queue is paused if any of them had been started.
    void restored(int count);

private:
    void restore();
    void save();

    QueueModel& m_queue;
    QueueRunner& m_runner;
    QTimer m_timer;
    /// These two belong to the thread.
    QueueFile m_file;
    std::string m_saved = toText({});
    JobQueue m_thread{1};
    bool m_isRestoring = true;
};

} // namespace tare
