#pragma once

#include "message_strip.h"
#include "ui/common/background_job.h"

#include <QTimer>

#include <atomic>
#include <deque>

class QProgressBar;

namespace stepscope {

/// Runs file work off the GUI thread, in order, with its progress and a Cancel button.
class TaskStrip final : public MessageStrip {
    Q_OBJECT

public:
    using Progress = std::function<void(double)>;
    using Task = std::function<BackgroundJob::Delivery(const std::stop_token&, const Progress&)>;

    explicit TaskStrip(const QString& name);

    void run(const QString& title, Task task);
    /// The waiting tasks too.
    void cancel();
    /// Blocks until every task is done.
    void finish() { m_job.finish(); }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void runNext();

    std::deque<std::pair<QString, Task>> m_waiting;
    QString m_title;
    QProgressBar* m_bar;
    QTimer m_poll;
    /// Below zero while it is not known.
    std::atomic<double> m_progress = -1;
    BackgroundJob m_job;
};

} // namespace stepscope
