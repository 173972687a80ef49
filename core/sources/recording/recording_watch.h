#pragma once

#include "live_capture.h"
#include "sources/live_source.h"

#include <QTimer>

namespace stepscope {

/// Has `source` report a problem if the files fail of the capture that `recorded` gives.
inline void watchRecording(LiveSource& source, const std::function<const LiveCapture&()>& recorded)
{
    if (!recorded().isRecording())
        return;
    auto* timer = new QTimer(&source);
    QObject::connect(timer, &QTimer::timeout, &source, [&source, recorded, timer] {
        if (const auto failure = recorded().recordingFailure()) {
            timer->stop();
            Q_EMIT source.problem(
                LiveSource::tr("Recording has stopped: %1").arg(QString::fromStdString(*failure)));
        }
    });
    timer->start(std::chrono::milliseconds(200));
}

} // namespace stepscope
