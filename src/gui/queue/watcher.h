#pragma once

#include "gui/queue/queuemodel.h"
#include "tasks/convert/watch.h"

namespace tare {

/// Sends each new checkpoint of one folder to the queue, and starts it.
class Watcher final : public QObject {
public:
    /// `options` is asked each time, so that it follows the options panel.
    Watcher(const Path& folder, QueueModel& queue, std::function<ConvertOptions()> options, QObject* parent);

    /// It deletes itself once the look that may be under way has ended.
    void stop() { m_isStopped = true; }

    [[nodiscard]] const Path& folder() const { return m_watch.folders().front(); }

private:
    void poll();
    void enqueue(const std::vector<Conversion>& conversions);

    FolderWatch m_watch;
    QueueModel& m_queue;
    std::function<ConvertOptions()> m_options;
    bool m_isStopped = false;
    JobQueue m_thread{1};
};

} // namespace tare
