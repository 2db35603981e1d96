#pragma once

#include "jobs/job.h"

class QThreadPool;

namespace tare {

/// Walks recurse as deep as limits::nesting allows, and some systems give a thread only 512 kB.
inline constexpr unsigned workerStackBytes = 8U << 20U;

/// Runs jobs on a thread pool, in the order given. Use it from one thread.
class JobQueue {
public:
    /// Two, so that one job works while the other waits for the disk.
    static constexpr int defaultParallelJobs = 2;

    explicit JobQueue(int parallelJobs = defaultParallelJobs);
    /// Cancels what is left, and waits for it.
    ~JobQueue();

    /// `finished` is called once, on a worker thread, also for a cancelled job.
    std::shared_ptr<JobControl> add(Job job, std::function<void(Report)> finished);
    /// For work that is more than one job. It must not throw, and runs even if it was cancelled while it waited.
    std::shared_ptr<JobControl> add(std::function<void(JobControl&)> work);
    void cancelAll();

private:
    std::unique_ptr<QThreadPool> m_pool;
    std::vector<std::weak_ptr<JobControl>> m_controls;
};

} // namespace tare
