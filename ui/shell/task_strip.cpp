#include "task_strip.h"

#include "ui/common/widgets.h"

#include <QProgressBar>

namespace stepscope {

TaskStrip::TaskStrip(const QString& name) : MessageStrip(name), m_bar(new QProgressBar)
{
    m_bar->setFixedWidth(160);
    m_bar->setAccessibleName(tr("Progress"));
    addWidget(m_bar);
    addWidget(
        button(tr("Cancel"), tr("Nothing that is open or on disk changes."), this, [this] { cancel(); }));

    // It shows from the first poll, so that quick work does not make the charts jump.
    m_poll.setInterval(std::chrono::milliseconds(150));
    connect(&m_poll, &QTimer::timeout, this, [this] {
        const double progress = m_progress;
        m_bar->setMaximum(progress < 0 ? 0 : 100);
        m_bar->setValue(static_cast<int>(100 * std::max(progress, 0.0)));
        setMessage(m_title);
    });
    connect(&m_job, &BackgroundJob::failed, this, &TaskStrip::failed);
    connect(&m_job, &BackgroundJob::idle, this, &TaskStrip::runNext);
}

void TaskStrip::run(const QString& title, Task task)
{
    m_waiting.emplace_back(title, std::move(task));
    if (!isBusy())
        runNext();
}

void TaskStrip::cancel()
{
    m_waiting.clear();
    m_job.cancel();
}

void TaskStrip::runNext()
{
    if (m_waiting.empty()) {
        m_poll.stop();
        setMessage({});
        return;
    }
    m_title = m_waiting.front().first;
    m_progress = -1;
    m_poll.start();
    m_job.start([this, task = std::move(m_waiting.front().second)](const std::stop_token& stop) {
        return task(stop, [this](double fraction) { m_progress = fraction; });
    });
    m_waiting.pop_front();
}

} // namespace stepscope
