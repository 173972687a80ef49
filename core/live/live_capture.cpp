#include "live_capture.h"

#include "capture/text/prose.h"
#include "csv_recorder.h"

#include <algorithm>
#include <new>

namespace stepscope {

bool hasSpareMemory()
{
    // It is never touched, so it costs only address space.
    constexpr std::size_t spareBytes = std::size_t(128) << 20U;
    void* probe = ::operator new(spareBytes, std::nothrow);
    const bool wasGranted = probe != nullptr;
    ::operator delete(probe);
    return wasGranted;
}

LiveCapture::LiveCapture(RecordingOptions options, std::function<bool()> hasRoom)
    : m_options(std::move(options)), m_hasRoom(std::move(hasRoom))
{}

void LiveCapture::beginRecording()
{
    if (m_options.csvPath)
        m_recorder = std::make_unique<CsvRecorder>(*m_options.csvPath);
}

LiveCapture::~LiveCapture() = default;

void LiveCapture::append(std::span<const Frame> frames)
{
    if (frames.empty())
        return;
    const std::scoped_lock lock(m_mutex);
    const Frame* previous = &m_last;
    for (const Frame& frame : frames) {
        if (!m_capture.empty()) {
            m_capture.setLastWait(waitBetween(*previous, frame));
            m_lostInGaps += frame.number - previous->number - 1;
        }
        m_capture.append(frame);
        checkRoom();
        if (m_recorder)
            m_recorder->add(frame);
        previous = &frame;
    }
    m_last = frames.back();
    m_lostAfterLast = 0;
    m_capture.keepNewest(m_framesThatFit.value_or(m_options.history));
}

void LiveCapture::checkRoom()
{
    const std::size_t size = m_capture.size();
    if (!m_framesThatFit && size < m_options.history && size % FrameChunk::capacity == 0 && !m_hasRoom())
        m_framesThatFit = size;
}

void LiveCapture::sourceReached(std::int64_t frameNumber)
{
    const std::scoped_lock lock(m_mutex);
    m_lostAfterLast = m_capture.empty() ? 0 : std::max<std::int64_t>(frameNumber - m_last.number, 0);
}

void LiveCapture::setStream(std::string name)
{
    const std::scoped_lock lock(m_mutex);
    m_capture.info.stream = std::move(name);
}

void LiveCapture::warn(const std::string& warning)
{
    constexpr std::size_t mostWarnings = 20;
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string>& warnings = m_capture.info.warnings;
    if (warnings.size() < mostWarnings && std::ranges::find(warnings, warning) == warnings.end())
        warnings.push_back(warning);
}

void LiveCapture::clear()
{
    const std::scoped_lock lock(m_mutex);
    Capture emptied;
    emptied.info.stream = m_capture.info.stream;
    m_capture = std::move(emptied);
    m_framesThatFit.reset();
    m_lostInGaps = m_lostAfterLast = 0;
}

Capture LiveCapture::snapshot() const
{
    const std::scoped_lock lock(m_mutex);
    Capture copy = m_capture;
    const std::int64_t notWritten = m_recorder ? m_recorder->lostFrames() : 0;
    copy.info.lostElsewhere =
        m_lostInGaps - m_capture.lostFrames(m_capture.all()) + m_lostAfterLast + notWritten;
    if (m_framesThatFit)
        copy.info.warnings.push_back(
            Prose::tr("Memory ran short, so the history holds only the newest {}.",
                      Prose::counted(static_cast<std::int64_t>(*m_framesThatFit), Noun::Frame)));
    if (notWritten > 0)
        copy.info.warnings.push_back(Prose::tr("The disk fell behind, and the CSV lacks {}.",
                                               Prose::counted(notWritten, Noun::Frame)));
    return copy;
}

std::optional<std::string> LiveCapture::recordingFailure() const
{
    return m_recorder ? m_recorder->failure() : std::nullopt;
}

void LiveCapture::finishRecording()
{
    if (m_recorder)
        m_recorder->finish();
}

} // namespace stepscope
