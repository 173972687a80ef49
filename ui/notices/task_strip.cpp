#include "task_strip.h"

#include "session/task_queue.h"
#include "ui/style/widgets.h"

#include <QProgressBar>
#include <QTimer>

namespace stepscope {

TaskStrip::TaskStrip(const QString& name, TaskQueue& tasks) : MessageStrip(name)
{
    auto* bar = new QProgressBar;
    bar->setFixedWidth(160);
    bar->setAccessibleName(tr("Progress"));
    addWidget(bar);
    addWidget(button(tr("Cancel"), tr("Nothing that is open or on disk changes."), this,
                     [&tasks] { tasks.cancel(); }));

    // It shows from the first poll, so that quick work does not make the charts jump.
    auto* poll = new QTimer(this);
    poll->setInterval(std::chrono::milliseconds(150));
    connect(poll, &QTimer::timeout, this, [this, bar, &tasks] {
        const std::optional<double> progress = tasks.progress();
        bar->setMaximum(progress ? 100 : 0);
        bar->setValue(static_cast<int>(100 * progress.value_or(0)));
        setMessage(tasks.title());
    });
    connect(&tasks, &TaskQueue::changed, this, [this, poll, &tasks] {
        if (tasks.isBusy()) {
            poll->start();
        } else {
            poll->stop();
            setMessage({});
        }
    });
}

} // namespace stepscope
