#include "thread_invoker.h"

#include <QCoreApplication>
#include <QThread>

#include <future>

namespace stepscope {

void ThreadInvoker::post(std::function<void()> task)
{
    if (thread() == QThread::currentThread())
        task();
    else
        queue(std::move(task));
}

void ThreadInvoker::queue(std::function<void()> task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void ThreadInvoker::call(const std::function<void()>& task)
{
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    std::future<void> finished = packaged->get_future();
    post([packaged] { (*packaged)(); });
    finished.get();
}

void ThreadInvoker::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(m_mutex);
    const std::function<void()> task = std::move(m_tasks.front());
    m_tasks.pop_front();
    lock.unlock();
    task();
}

} // namespace stepscope
