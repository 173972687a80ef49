#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace stepscope {

/// Runs tasks in order on this object's thread.
///
/// Qt only wakes the thread. The tasks cross under a standard mutex, which ThreadSanitizer can see
/// and Qt's own it cannot.
class ThreadInvoker final : public QObject {
public:
    /// On this object's own thread, the task runs at once.
    void post(std::function<void()> task);
    /// The task waits for the event loop, whichever thread calls.
    void queue(std::function<void()> task);
    /// Waits for the task, and so for all that was posted before it. Throws what the task throws.
    void call(const std::function<void()>& task);

protected:
    void customEvent(QEvent* event) override;

private:
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_tasks;
};

} // namespace stepscope
