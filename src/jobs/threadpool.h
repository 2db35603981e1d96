#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

class QThread;

namespace tare {

/// Walks recurse as deep as limits::nesting allows, and some systems give a thread only 512 kB.
inline constexpr unsigned workerStackBytes = 8U << 20U;

/// Runs work in the order given. It is not QThreadPool, which waits for ever for a thread that the system refused.
class ThreadPool {
public:
    explicit ThreadPool(int mostThreads);
    /// Waits for all work.
    ~ThreadPool();

    /// Queues the work. False if there is no thread, and none can be started.
    bool start(const std::function<void()>& work);
    /// False unless a thread can take it at once.
    bool tryStart(const std::function<void()>& work);

private:
    bool findFreeThread();
    void serve();

    std::size_t m_mostThreads;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::function<void()>> m_waiting;
    std::vector<std::unique_ptr<QThread>> m_threads;
    std::size_t m_busy = 0;
    bool m_isClosing = false;
};

/// The threads of all queues. One starts only when no other is free, so short work never waits behind a long job.
ThreadPool& sharedPool();

} // namespace tare
