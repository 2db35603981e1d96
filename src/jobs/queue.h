#pragma once

#include "jobs/job.h"

class QThreadPool;

namespace tare {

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
    void cancelAll();

private:
    std::unique_ptr<QThreadPool> m_pool;
    std::vector<std::weak_ptr<JobControl>> m_controls;
};

} // namespace tare
