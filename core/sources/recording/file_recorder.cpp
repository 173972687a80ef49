#include "file_recorder.h"

#include "base/errors.h"
#include "base/strings.h"
#include "base/translate.h"

namespace stepscope {
namespace {

// About 45 MB, or over two minutes at 1,000 FPS.
constexpr std::size_t mostWaitingFrames = std::size_t(1) << 17U;
constexpr std::size_t mostWaitingZones = std::size_t(1) << 22U;
constexpr std::size_t mostWaitingSlices = std::size_t(1) << 22U;
constexpr std::size_t mostWaitingMarkers = std::size_t(1) << 17U;
constexpr std::chrono::milliseconds writePeriod{100};

} // namespace

FileRecorder::FileRecorder(RecordingOptions options, std::function<Capture()> snapshot)
    : m_options(std::move(options)), m_snapshot(std::move(snapshot))
{
    open();
    m_hasPipe = (m_csv && !m_csv->isGrowing()) || (m_trace && !m_trace->isGrowing());
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void FileRecorder::open()
{
    if (m_options.csvPath)
        m_csv.emplace(*m_options.csvPath);
    if (m_options.tracePath)
        m_trace.emplace(*m_options.tracePath);
}

void FileRecorder::startOver(Capture settled, std::function<Capture()> snapshot)
{
    const std::scoped_lock lock(m_mutex);
    m_hasBegun = !settled.empty();
    m_waiting = {};
    m_waiting.before = std::move(settled);
    m_omissions = {};
    m_snapshot = std::move(snapshot);
}

void FileRecorder::holdPipesBack(Duration length)
{
    const std::scoped_lock lock(m_mutex);
    m_heldUntil = m_hasPipe ? Clock::now() + length : TimePoint();
}

FileRecorder::~FileRecorder() = default;

void FileRecorder::add(const Frame& frame)
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        return;
    m_hasBegun = true;
    if (m_waiting.frames.size() < mostWaitingFrames)
        m_waiting.frames.push_back(frame);
    else
        m_omissions.lose(Loss::UnwrittenFrame, 1);
    if (m_waiting.frames.size() == mostWaitingFrames / 8)
        m_wake.notify_one();
}

void FileRecorder::add(ZoneTrackId track, std::span<const Zone> zones)
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure || !m_options.tracePath)
        return;
    const std::size_t fitting = std::min(zones.size(), mostWaitingZones - m_waiting.zones.size());
    m_omissions.lose(Loss::UnwrittenZone, static_cast<std::int64_t>(zones.size() - fitting));
    for (const Zone& zone : zones.first(fitting))
        m_waiting.zones.emplace_back(track, zone);
}

void FileRecorder::add(const Marker& marker)
{
    const std::scoped_lock lock(m_mutex);
    if (m_waiting.markers.size() < mostWaitingMarkers)
        m_waiting.markers.push_back(marker);
    else if (!m_failure)
        m_omissions.lose(Loss::UnwrittenZone, 1);
}

void FileRecorder::add(const SliceRun& run)
{
    const std::scoped_lock lock(m_mutex);
    if (m_failure || !m_options.tracePath)
        return;
    m_waiting.slices += run.slices.size();
    if (m_waiting.slices <= mostWaitingSlices)
        m_waiting.runs.push_back(run);
    else
        m_omissions.lose(Loss::Samples, std::ssize(run.slices));
}

CaptureInfo FileRecorder::omissions() const
{
    const std::scoped_lock lock(m_mutex);
    return m_omissions;
}

std::optional<std::string> FileRecorder::failure() const
{
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void FileRecorder::run(const std::stop_token& stop)
{
    attempt([&] {
        for (bool isLast = false; !isLast && !failure();) {
            Batch batch;
            std::function<Capture()> snapshot;
            {
                std::unique_lock lock(m_mutex);
                m_wake.wait_for(lock, stop, writePeriod,
                                [this] { return m_waiting.frames.size() >= mostWaitingFrames / 8; });
                isLast = stop.stop_requested();
                const bool isHeld =
                    Clock::now() < m_heldUntil && m_waiting.frames.size() < mostWaitingFrames / 8;
                if (!m_hasBegun || (isHeld && !isLast))
                    continue;
                std::swap(batch, m_waiting);
                snapshot = m_snapshot;
            }
            if (batch.frames.empty() && batch.zones.empty() && batch.markers.empty() && batch.runs.empty()
                && !batch.before && !isLast)
                continue;
            Capture capture = snapshot();
            capture.info.addLossesAndWarnings(omissions());
            write(batch, capture, isLast);
        }
    });
}

void FileRecorder::writeAfresh(const Capture& settled, const Capture& capture)
{
    if (m_hasWritten && m_hasPipe)
        throw Error(
            Core::tr("the game turned out to be \"{}\", after another window's frames had gone into the "
                     "pipe; record to a file instead",
                     capture.info.stream));
    if (m_hasWritten)
        open();
    if (m_trace && !settled.empty()) {
        m_trace->describe(capture);
        m_trace->addCapture(settled, settled.all());
    }
    std::vector<Marker> markers;
    settled.markers.forEach(allTime, [&](const Marker& marker) { markers.push_back(marker); });
    constexpr std::size_t framesAtOnce = 4096;
    for (std::size_t begin = 0; m_csv && begin < settled.size(); begin += framesAtOnce) {
        std::vector<Frame> frames;
        settled.forEach({begin, std::min(begin + framesAtOnce, settled.size())},
                        [&](const Frame& frame) { frames.push_back(frame); });
        m_csv->write(capture, frames, std::exchange(markers, {}), m_markersColumn);
    }
}

void FileRecorder::write(const Batch& batch, const Capture& capture, bool isLast)
{
    if (batch.before)
        writeAfresh(*batch.before, capture);
    m_hasWritten = true;
    if (m_csv)
        attempt([&] { m_csv->write(capture, batch.frames, batch.markers, m_markersColumn); });
    if (m_trace)
        attempt([&] { writeTrace(capture, batch); });
    if (!isLast && !failure())
        return;
    if (m_csv)
        attempt([&] { finishCsv(capture); });
    if (m_trace)
        attempt([this] { m_trace->finish(); });
}

void FileRecorder::finishCsv(const Capture& capture)
{
    std::vector<std::string> leftOut;
    for (const SeriesId id : m_csv->finish(capture))
        leftOut.push_back(capture.series[id].key);
    const std::scoped_lock lock(m_mutex);
    if (!leftOut.empty())
        m_omissions.warn(Core::tr(
            "The CSV lacks the counters that began after its header was written: {}. A trace keeps them.",
            printable(joined(leftOut, ", "), 500)));
}

void FileRecorder::writeTrace(const Capture& capture, const Batch& batch)
{
    m_trace->describe(capture);
    for (const Frame& frame : batch.frames)
        m_trace->addFrame(frame);
    for (const auto& [track, zone] : batch.zones)
        m_trace->addZone(track, zone);
    for (const Marker& marker : batch.markers)
        m_trace->addMarker(marker);
    for (const SliceRun& run : batch.runs)
        m_trace->addSlices(run);
    m_trace->flush();
}

void FileRecorder::attempt(const std::function<void()>& task)
{
    std::string reason;
    try {
        task();
        return;
    } catch (const Error& error) {
        reason = error.what();
    } catch (const std::bad_alloc&) {
        reason = Core::tr("out of memory");
    }
    const std::scoped_lock lock(m_mutex);
    m_failure = m_failure.value_or(reason);
}

} // namespace stepscope
