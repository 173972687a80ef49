#pragma once

#include "thread_invoker.h"

#include <QThread>

namespace stepscope {

/// A source's own thread, with an event loop. Make and destroy its QObjects through the invoker.
class SourceThread {
public:
    explicit SourceThread(const QString& name)
    {
        m_invoker.moveToThread(&m_thread);
        m_thread.setObjectName(name);
        m_thread.start();
    }
    ~SourceThread()
    {
        m_thread.quit();
        m_thread.wait();
    }
    SourceThread(const SourceThread&) = delete;
    SourceThread& operator=(const SourceThread&) = delete;

    [[nodiscard]] ThreadInvoker& invoker() { return m_invoker; }

private:
    QThread m_thread;
    ThreadInvoker m_invoker;
};

} // namespace stepscope
