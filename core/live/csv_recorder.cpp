#include "csv_recorder.h"

#include "capture/errors.h"
#include "capture/text/prose.h"

namespace stepscope {
namespace {

// About 45 MB, or over two minutes at 1,000 FPS.
constexpr std::size_t mostWaitingFrames = std::size_t(1) << 17U;
constexpr std::chrono::milliseconds writePeriod{100};
// With the write period on both sides, a frame is on disk within a second.
constexpr std::chrono::milliseconds longestHold{700};

} // namespace

CsvRecorder::CsvRecorder(const std::string& path) : m_file(path, OutputFile::Mode::Growing)
{
    m_file.write(CsvRowWriter::header());
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

CsvRecorder::~CsvRecorder() = default;

void CsvRecorder::add(const Frame& frame)
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        return;
    if (m_waiting.size() == mostWaitingFrames) {
        ++m_lost;
        return;
    }
    m_waiting.push_back(frame);
    if (m_waiting.size() == mostWaitingFrames / 8)
        m_wake.notify_one();
}

void CsvRecorder::finish()
{
    m_thread = {};
}

std::int64_t CsvRecorder::lostFrames() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lost;
}

std::optional<std::string> CsvRecorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void CsvRecorder::run(const std::stop_token& stop)
{
    std::vector<Frame> frames;
    try {
        for (bool isLast = false; !isLast;) {
            {
                std::unique_lock lock(m_mutex);
                m_wake.wait_for(lock, stop, writePeriod,
                                [this] { return m_waiting.size() >= mostWaitingFrames / 8; });
                isLast = stop.stop_requested();
                frames.swap(m_waiting);
            }
            write(frames, isLast);
            frames.clear();
        }
    } catch (const Error& error) {
        const std::scoped_lock lock(m_mutex);
        m_failure = error.what();
    } catch (const std::bad_alloc&) {
        const std::scoped_lock lock(m_mutex);
        m_failure = Prose::tr("out of memory");
    }
}

void CsvRecorder::write(std::vector<Frame>& frames, bool isLast)
{
    const TimePoint now = Clock::now();
    std::string text;
    for (Frame& frame : frames) {
        if (m_held) {
            m_held->cost(Cost::Wait) = waitBetween(*m_held, frame);
            m_rows.append(*m_held, text);
        }
        m_held = std::move(frame);
        m_heldSince = now;
    }
    if (m_held && (isLast || now - m_heldSince >= longestHold)) {
        m_rows.append(*m_held, text);
        m_held.reset();
    }
    if (!text.empty())
        m_file.write(text);
}

} // namespace stepscope
