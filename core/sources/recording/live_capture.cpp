#include "live_capture.h"

#include "file_recorder.h"
#include "spare_memory.h"

namespace stepscope {

LiveCapture::LiveCapture(const RecordingOptions& options)
    : m_recorder(options.writesFiles()
                     ? std::make_unique<FileRecorder>(options, [this] { return snapshotForFiles(); })
                     : nullptr),
      m_builder({.history = options.history,
                 .zoneBytes = options.zoneBytes,
                 .hasRoom = hasSpareMemory,
                 .listener = m_recorder.get()})
{}

LiveCapture::~LiveCapture()
{
    closeFiles();
}

void LiveCapture::expectValuesAndMarkers()
{
    edit()->expectValues();
    if (m_recorder)
        m_recorder->expectMarkers();
}

Capture LiveCapture::snapshot() const
{
    const std::scoped_lock lock(m_mutex);
    Capture capture = m_builder.snapshot();
    if (m_recorder) {
        capture.info.addLossesAndWarnings(m_recorder->omissions());
        capture.info.lostElsewhere += capture.info.lost(Loss::UnwrittenFrame);
    }
    return capture;
}

Capture LiveCapture::snapshotForFiles() const
{
    const std::scoped_lock lock(m_mutex);
    return m_builder.snapshotForListener();
}

std::optional<std::string> LiveCapture::recordingFailure() const
{
    return m_recorder ? m_recorder->failure() : std::nullopt;
}

void LiveCapture::closeFiles()
{
    if (!m_recorder)
        return;
    edit()->settleAll();
    m_recorder->finish();
}

void LiveCapture::finishRecording()
{
    closeFiles();
    if (const auto failure = recordingFailure())
        throw Error(*failure);
}

} // namespace stepscope
