#include "jobs/threadpool.h"

#include <QThread>

#include <algorithm>

namespace tare {

ThreadPool::ThreadPool(int mostThreads) : m_mostThreads(static_cast<std::size_t>(mostThreads)) {}

ThreadPool::~ThreadPool()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isClosing = true;
    }
    m_changed.notify_all();
    for (const auto& thread : m_threads)
        thread->wait();
}

bool ThreadPool::start(const std::function<void()>& work)
{
    const std::scoped_lock lock(m_mutex);
    m_mostThreads = std::max<std::size_t>(m_mostThreads, 1); // the shortage may be over
    if (!findFreeThread() && m_threads.empty())
        return false;
    m_waiting.push_back(work);
    m_changed.notify_one();
    return true;
}

bool ThreadPool::tryStart(const std::function<void()>& work)
{
    const std::scoped_lock lock(m_mutex);
    if (!findFreeThread())
        return false;
    m_waiting.push_back(work);
    m_changed.notify_one();
    return true;
}

bool ThreadPool::findFreeThread()
{
    if (m_busy + m_waiting.size() < m_threads.size())
        return true;
    if (m_threads.size() == m_mostThreads)
        return false;
    m_threads.emplace_back(QThread::create([this] { serve(); }));
    m_threads.back()->setStackSize(workerStackBytes);
    m_threads.back()->start();
    if (m_threads.back()->isRunning())
        return true;
    m_threads.pop_back();
    m_mostThreads = m_threads.size(); // asking again for every piece would only slow the others
    return false;
}

void ThreadPool::serve()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_isClosing || !m_waiting.empty(); });
        if (m_waiting.empty())
            return;
        std::function<void()> work = std::move(m_waiting.front());
        m_waiting.pop_front();
        ++m_busy;
        lock.unlock();
        work();
        work = nullptr; // what it holds may take long to free
        lock.lock();
        --m_busy;
    }
}

ThreadPool& sharedPool()
{
    constexpr int mostThreads = 256;
    static ThreadPool pool(mostThreads);
    return pool;
}

} // namespace tare
