#include "live_capture.h"

#include "file_recorder.h"
#include "spare_memory.h"

namespace stepscope {

void LiveCapture::Relay::add(const Frame& frame)
{
    if (recorder)
        recorder->add(frame);
}

void LiveCapture::Relay::add(ZoneTrackId track, std::span<const Zone> zones)
{
    if (recorder)
        recorder->add(track, zones);
}

void LiveCapture::Relay::add(const Marker& marker)
{
    if (recorder)
        recorder->add(marker);
}

void LiveCapture::Relay::add(const SliceRun& run)
{
    if (recorder)
        recorder->add(run);
}

LiveCapture::LiveCapture(const RecordingOptions& options)
    : m_builder({.history = options.history,
                 .zoneBytes = options.zoneBytes,
                 .sampleBytes = options.sampleBytes,
                 .hasRoom = hasSpareMemory,
                 .listener = &m_relay})
{
    if (options.writesFiles())
        m_relay.recorder = std::make_shared<FileRecorder>(options, [this] { return snapshotForFiles(); });
}

LiveCapture::~LiveCapture()
{
    closeFiles();
}

void LiveCapture::expectValuesAndMarkers()
{
    edit()->expectValues();
    if (const auto files = recorder())
        files->expectMarkers();
}

std::shared_ptr<FileRecorder> LiveCapture::recorder() const
{
    const std::scoped_lock lock(m_mutex);
    return m_relay.recorder;
}

void LiveCapture::handFilesTo(LiveCapture& other)
{
    {
        const std::scoped_lock lock(m_mutex, other.m_mutex);
        other.m_relay.recorder = std::exchange(m_relay.recorder, nullptr);
    }
    other.restartFiles();
}

void LiveCapture::restartFiles()
{
    const std::scoped_lock lock(m_mutex);
    if (m_relay.recorder)
        m_relay.recorder->startOver(m_builder.settled().capture(), [this] { return snapshotForFiles(); });
}

void LiveCapture::holdPipesBack(Duration length) const
{
    if (const auto files = recorder())
        files->holdPipesBack(length);
}

Capture LiveCapture::snapshot() const
{
    const std::scoped_lock lock(m_mutex);
    Capture capture = m_builder.snapshot();
    if (m_relay.recorder) {
        capture.info.addLossesAndWarnings(m_relay.recorder->omissions());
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
    const auto files = recorder();
    return files ? files->failure() : std::nullopt;
}

void LiveCapture::closeFiles()
{
    const auto files = recorder();
    if (!files)
        return;
    edit()->settleAll();
    files->finish();
}

void LiveCapture::finishRecording()
{
    closeFiles();
    if (const auto failure = recordingFailure())
        throw Error(*failure);
}

} // namespace stepscope
