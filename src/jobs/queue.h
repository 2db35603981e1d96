#pragma once

#include "jobs/job.h"
#include "jobs/threadpool.h"

namespace tare {

/// Runs jobs in the order given, a few at a time, on the threads of sharedPool(). Use it from one thread.
class JobQueue {
public:
    /// Two, so that one job works while the other waits for the disk.
    static constexpr int defaultParallelJobs = 2;

    explicit JobQueue(int parallelJobs = defaultParallelJobs);
    /// Cancels what is left, and waits for it.
    ~JobQueue();

    /// `finished` is called once, on a worker thread, also for a cancelled job.
    std::shared_ptr<JobControl> add(Job job, std::function<void(Report)> finished);
    /// For work that is more than one job. It must not throw, and runs even if it was cancelled while it waited. If
    /// no thread can be started it runs on this one, where its control throws at once.
    std::shared_ptr<JobControl> add(std::function<void(JobControl&)> work);
    void cancelAll();

private:
    void workThrough();

    int m_parallelJobs;
    std::mutex m_mutex;
    std::condition_variable m_becameIdle;
    std::deque<std::function<void()>> m_waiting;
    int m_workers = 0;
    std::vector<std::weak_ptr<JobControl>> m_controls;
};

} // namespace tare
