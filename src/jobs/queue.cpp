#include "jobs/queue.h"

namespace tare {

JobQueue::JobQueue(int parallelJobs) : m_pool(parallelJobs) {}

JobQueue::~JobQueue()
{
    cancelAll();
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
    const std::function<void()> run = [work = std::move(work), control] { work(*control); };
    if (!m_pool.start(run)) {
        control->lacksThread = true;
        run();
    }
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
