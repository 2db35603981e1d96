#include "jobs/queue.h"

namespace tare {

JobQueue::JobQueue(int parallelJobs) : m_parallelJobs(parallelJobs) {}

JobQueue::~JobQueue()
{
    cancelAll();
    std::unique_lock lock(m_mutex);
    m_becameIdle.wait(lock, [this] { return m_workers == 0; });
}

std::shared_ptr<JobControl> JobQueue::add(Job job, std::function<void(Report)> finished)
{
    return add([job = std::move(job), finished = std::move(finished)](JobControl& control) {
        finished(runJob(job, control));
    });
}

std::shared_ptr<JobControl> JobQueue::add(std::function<void(JobControl&)> work)
{
    if (m_controls.size() == m_controls.capacity())
        std::erase_if(m_controls, [](const auto& control) { return control.expired(); });
    auto control = std::make_shared<JobControl>();
    m_controls.push_back(control);
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.emplace_back([work = std::move(work), control] { work(*control); });
        if (m_workers == m_parallelJobs)
            return control;
        ++m_workers;
    }
    if (!sharedPool().start([this] { workThrough(); })) {
        control->lacksThread = true;
        workThrough();
    }
    return control;
}

void JobQueue::workThrough()
{
    std::unique_lock lock(m_mutex);
    while (!m_waiting.empty()) {
        std::function<void()> work = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        work();
        work = nullptr; // what it holds may take long to free
        lock.lock();
    }
    --m_workers;
    m_becameIdle.notify_all(); // under the lock, since the queue may be gone right after
}

void JobQueue::cancelAll()
{
    for (const auto& weak : m_controls) {
        if (const auto control = weak.lock())
            control->cancelRequested = true;
    }
}

} // namespace tare
