#include "capture_builder.h"

#include "base/numbers.h"
#include "base/translate.h"

namespace stepscope {
namespace {

[[noreturn]] void refuseFrame(const Frame& frame)
{
    if (frame.delta > limits::maxDuration)
        throw Error(Core::tr("a frame of {} is over the limit of 24 hours; check the unit",
                             formatDuration(frame.delta)));
    if (frame.time > limits::maxCaptureLength)
        throw Error(Core::tr("the capture is longer than the limit of 250 years"));
    throw Error(Core::tr("more than the limit of 50 million frames"));
}

} // namespace

void CaptureBuilder::append(const Frame& frame)
{
    if (frame.delta > limits::maxDuration || frame.time > limits::maxCaptureLength
        || (m_options.framesInFile != nullptr && ++*m_options.framesInFile > limits::maxFrames))
        refuseFrame(frame);
    if (m_options.listener != nullptr)
        m_options.listener->add(frame);
    m_capture.append(frame);
    if (!m_options.history)
        return;
    if (m_capture.size() < *m_options.history && m_capture.size() % FrameChunk::capacity == 0)
        checkRoom();
    m_capture.keepNewest(*history());
}

void CaptureBuilder::appendNext(Frame& frame, std::optional<Duration> sinceLast)
{
    frame.number = frameCount() + 1;
    frame.time = m_capture.endTime() + std::min(sinceLast.value_or(frame.delta), limits::maxDuration);
    append(frame);
}

void CaptureBuilder::checkRoom()
{
    m_zonesSinceRoomCheck = 0;
    if (m_options.hasRoom && !m_framesThatFit && !m_options.hasRoom())
        m_framesThatFit =
            std::clamp<std::size_t>(m_capture.size(), 1, m_options.history.value_or(limits::maxFrames));
}

void CaptureBuilder::addZones(ZoneTrackId track, std::vector<Zone> zones, ZoneOrder order)
{
    constexpr std::size_t zonesBetweenRoomChecks = (std::size_t(8) << 20U) / sizeof(Zone);
    if (m_options.listener != nullptr)
        m_options.listener->add(track, zones);
    m_zonesSinceRoomCheck += zones.size();
    info().lose(Loss::NotStored, m_nester.add(m_capture.zones, track, std::move(zones), order));
    m_zoneBudget.enforce(m_capture);
    if (m_zonesSinceRoomCheck > zonesBetweenRoomChecks)
        checkRoom();
}

void CaptureBuilder::addSlices(const SliceRun& run)
{
    if (m_options.listener != nullptr)
        m_options.listener->add(run);
    m_capture.samples.append(run);
}

void CaptureBuilder::addMarker(Marker marker)
{
    if (m_options.listener != nullptr)
        m_options.listener->add(marker);
    if (takesMarker(m_capture.markers.size()))
        m_capture.markers.add(std::move(marker));
    else
        info().lose(Loss::NotStored, 1);
}

bool CaptureBuilder::takesMarker(std::size_t markersSoFar) const
{
    constexpr std::size_t moreForEachFrame = 10;
    return markersSoFar < limits::maxMarkers + (m_options.history ? 0 : moreForEachFrame * m_capture.size());
}

void CaptureBuilder::addNote(Marker note)
{
    const auto later = std::ranges::upper_bound(m_capture.notes, note.time, {}, &Marker::time);
    m_capture.notes.insert(later, std::move(note));
}

void CaptureBuilder::setFact(const SystemFact& fact)
{
    constexpr std::size_t mostFacts = 100;
    std::vector<SystemFact>& facts = info().system;
    if (const auto known = std::ranges::find(facts, fact.key, &SystemFact::key); known != facts.end())
        *known = fact;
    else if (facts.size() < mostFacts)
        facts.push_back(fact);
}

void CaptureBuilder::rewriteFrames(const std::function<void(Frame&)>& change)
{
    const Capture old = m_capture;
    m_capture.dropFrames();
    old.forEach(old.all(), [&](Frame frame) {
        change(frame);
        m_capture.append(frame);
    });
}

void CaptureBuilder::clear()
{
    Capture emptied;
    emptied.info = {.stream = info().stream, .system = info().system};
    emptied.series = m_capture.series;
    emptied.zones = std::move(m_capture.zones);
    emptied.zones.clear();
    emptied.samples = std::move(m_capture.samples);
    for (SampledThread& thread : emptied.samples.threads)
        thread.slices = {};
    m_capture = std::move(emptied);
    m_sampleBudget = SampleBudget(m_options.sampleBytes);
    m_zoneBudget = ZoneBudget(m_options.zoneBytes);
    m_framesThatFit.reset();
}

} // namespace stepscope
