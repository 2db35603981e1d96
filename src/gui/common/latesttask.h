#pragma once

#include "jobs/queue.h"

#include <QObject>

namespace tare {

/// Work in the background of which only the newest counts: starting one cancels the one before.
class LatestTask final : public QObject {
public:
    /// `work` takes a JobControl, runs on another thread and may throw. `done` gets its Result, on this thread.
    template<class Work, class Done> void start(Work work, Done done)
    {
        cancel();
        m_control =
            m_threads.add([this, turn = m_turn, work = std::move(work), done = std::move(done)](JobControl& control) {
                auto outcome = attempt({}, [&] {
                    control.throwIfCancelled();
                    return work(control);
                });
                QMetaObject::invokeMethod(
                    this,
                    [this, turn, done, result = std::move(outcome)]() mutable {
                        if (turn != m_turn)
                            return;
                        m_control.reset();
                        done(std::move(result));
                    },
                    Qt::QueuedConnection);
            });
    }

    void cancel()
    {
        ++m_turn;
        m_threads.cancelAll();
        m_control.reset();
    }

    [[nodiscard]] bool isRunning() const { return m_control != nullptr; }
    [[nodiscard]] double fraction() const { return m_control ? m_control->fraction() : 0; }

private:
    std::uint64_t m_turn = 0;
    std::shared_ptr<JobControl> m_control;
    JobQueue m_threads;
};

/// Freeing the index of a large file takes long enough to be felt.
inline void releaseInBackground(std::shared_ptr<const void> values)
{
    if (values)
        sharedPool().start([last = std::move(values)]() mutable { last.reset(); });
}

} // namespace tare
