#include "jobs/queue.h"

#include <QThreadPool>

namespace tare {

JobQueue::JobQueue(int parallelJobs) : m_pool(std::make_unique<QThreadPool>())
{
    m_pool->setStackSize(workerStackBytes);
    m_pool->setMaxThreadCount(parallelJobs);
}

JobQueue::~JobQueue()
{
    cancelAll();
    m_pool->waitForDone();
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
    m_pool->start([work = std::move(work), control] { work(*control); });
    return control;
}

void JobQueue::cancelAll()
{
    for (const auto& weak : m_controls) {
        if (const auto control = weak.lock())
            control->cancelRequested = true;
    }
}

} // namespace tare
