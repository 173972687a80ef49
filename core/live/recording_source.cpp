#include "recording_source.h"

#include "capture/errors.h"

#include <QTimer>

namespace stepscope {

RecordingSource::RecordingSource(const RecordingOptions& options) : m_frames(options) {}

void RecordingSource::beginRecording()
{
    m_frames.beginRecording();
    if (!m_frames.isRecording())
        return;
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [this, watch] {
        if (const auto failure = m_frames.recordingFailure()) {
            watch->stop();
            Q_EMIT problem(tr("Recording has stopped: %1").arg(QString::fromStdString(*failure)));
        }
    });
    watch->start(std::chrono::milliseconds(200));
}

std::vector<Capture> RecordingSource::snapshot()
{
    std::vector<Capture> streams;
    streams.push_back(m_frames.snapshot());
    return streams;
}

void RecordingSource::finish()
{
    m_frames.finishRecording();
    if (const auto failure = m_frames.recordingFailure())
        throw Error(*failure);
}

void RecordingSource::endAfter(Duration time, const std::function<void()>& end)
{
    constexpr std::chrono::milliseconds grace{100};
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(time) + grace, Qt::PreciseTimer, this,
                       end);
}

} // namespace stepscope
