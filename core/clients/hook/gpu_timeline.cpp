#include "gpu_timeline.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stepscope::hook {
namespace {

using namespace std::chrono_literals;

/// The inspector takes a frame's values for a second.
constexpr Duration longestWait = 900ms;
constexpr Duration slowestClockRead = 2ms;
/// For the drift between two readings of the clock.
constexpr Duration clockSlack = 500us;

/// A frame may have this much time in which the GPU had perhaps run out of commands.
constexpr int doubtfulOneIn = 5;
constexpr Duration harmlessDoubt = 200us;

/// By how often in a row the driver has lagged. A reading then waits for it, which doubles that frame.
constexpr std::array<Duration, 4> clockPeriods{1s, 1s, 8s, 60s};

constexpr int missesToTell = 20;

bool isTooDoubtful(Duration doubtful, Duration busy)
{
    return doubtful > std::max(busy / doubtfulOneIn, harmlessDoubt);
}

} // namespace

const char* reasonFor(NoGpuTime why)
{
    constexpr std::array reasons{
        "None, because the driver has no timestamp queries.",
        "None, because the driver cannot set its timestamps beside the clock.",
        "Missing where the driver's timestamps disagree with the clock.",
        "Missing where the GPU started on a frame that was still being recorded, and may have idled in it.",
        "Missing where the game drew in a context that does not present, or submitted work that cannot be "
        "timed.",
        "Missing where the driver gave no result within a second."};
    return reasons.at(static_cast<std::size_t>(why));
}

bool GpuTimeline::wantsClock(TimePoint now) const
{
    return now - m_clockTried >= (m_isClockSound ? clockPeriods.at(m_timesDriverLagged) : 50ms);
}

void GpuTimeline::setClock(std::uint64_t ticks, TimePoint before, TimePoint after)
{
    m_clockTried = after;
    if (after - before > slowestClockRead)
        return;
    const Reading reading{ticks, before + (after - before) / 2, (after - before) / 2};
    m_isClockSound = m_clock
        && std::chrono::abs(timeOf(ticks) - reading.time)
            <= (reading.time - m_clock->time) / 100 + m_clock->doubt + reading.doubt;
    m_clock = reading;
}

TimePoint GpuTimeline::timeOf(std::uint64_t ticks) const
{
    // A counter with fewer bits wraps around.
    const unsigned spare = 64 - m_counter.bits;
    const std::int64_t since = static_cast<std::int64_t>((ticks - m_clock->ticks) << spare) >> spare;
    return m_clock->time
        + Duration(std::llround(
            std::clamp(static_cast<double>(since) * m_counter.nanosecondsPerTick, -1e17, 1e17)));
}

std::uint64_t GpuTimeline::addWork()
{
    ++m_frames.back().awaited;
    return m_firstFrame + m_frames.size() - 1;
}

void GpuTimeline::finishWork(const Work& work, TimePoint seen)
{
    if (work.frame >= m_firstFrame)
        m_frames.at(work.frame - m_firstFrame).finished.emplace_back(work, seen);
}

void GpuTimeline::endFrame(const std::optional<FrameMark>& mark)
{
    m_frames.back().mark = mark;
    m_frames.emplace_back();
}

std::optional<NoGpuTime> GpuTimeline::measure(const OpenFrame& open, Frame& frame)
{
    if (isDriverLagging() && !open.waitForDriver)
        return NoGpuTime::MayHaveIdled;
    const Duration slack = clockSlack + m_clock->doubt;
    std::vector<Stretch> stretches;
    Duration doubtful{};
    for (const auto& [work, seen] : open.finished) {
        TimePoint begin = timeOf(work.beginTicks);
        const TimePoint end = timeOf(work.endTicks);
        if (begin < work.opened - slack || end < begin || end > seen + slack)
            return NoGpuTime::Disagrees;
        if (m_counter.startsAtHandOver) {
            doubtful += begin <= work.closed ? work.running : Duration::zero();
            // A timestamp before the hand-over shows a flush of its own, at a time that is not known.
            const TimePoint known = begin <= work.closed ? work.handedOver : work.closed;
            begin = std::min(begin, std::max(begin < work.handedOver ? work.opened : known, m_lastEnd));
        }
        m_lastEnd = end;
        doubtful += std::clamp(work.handedOver - begin, Duration::zero(), end - begin);
        stretches.push_back({begin, end});
    }
    // Queues work side by side.
    std::ranges::sort(stretches, {}, &Stretch::begin);
    for (const Stretch& stretch : stretches) {
        if (frame.stretches.empty() || frame.stretches.back().end < stretch.begin)
            frame.stretches.push_back({stretch.begin, stretch.begin});
        TimePoint& end = frame.stretches.back().end;
        frame.busy += std::max(stretch.end - end, Duration::zero());
        end = std::max(end, stretch.end);
    }
    if (open.waitForDriver)
        judgeDriver(*open.waitForDriver, frame);
    return isDriverLagging() || isTooDoubtful(doubtful, frame.busy) ? std::optional(NoGpuTime::MayHaveIdled)
                                                                    : open.spoiled;
}

void GpuTimeline::judgeDriver(Stretch wait, const Frame& frame)
{
    Duration overlap{};
    for (const Stretch& stretch : frame.stretches)
        overlap +=
            std::max(std::min(stretch.end, wait.end) - std::max(stretch.begin, wait.begin), Duration::zero());
    m_hasJudgedDriver = true;
    m_timesDriverLagged =
        isTooDoubtful(overlap, frame.busy) ? std::min(m_timesDriverLagged + 1, clockPeriods.size() - 1) : 0;
}

std::vector<GpuTimeline::Frame> GpuTimeline::takeFrames(TimePoint now)
{
    std::vector<Frame> frames;
    for (; m_frames.size() > 1; m_frames.pop_front(), ++m_firstFrame) {
        const OpenFrame& open = m_frames.front();
        const bool isTooEarly = m_counter.mayBeThreaded && !m_hasJudgedDriver && !open.waitForDriver;
        if (!open.mark || (open.awaited == 0 && !open.spoiled) || (isTooEarly && m_isClockSound))
            continue;
        if (m_isClockSound && open.finished.size() == open.awaited) {
            Frame frame{.mark = *open.mark, .stretches = {}};
            const auto miss = measure(open, frame);
            tally(miss);
            if (!miss)
                frames.push_back(std::move(frame));
        } else if (now - open.mark->presented > longestWait) {
            tally(m_isClockSound ? NoGpuTime::TooLate : NoGpuTime::Disagrees);
        } else {
            break;
        }
    }
    return frames;
}

std::optional<NoGpuTime> GpuTimeline::reasonToStop() const
{
    if (isDriverLagging())
        return NoGpuTime::MayHaveIdled;
    return m_hasTimedAny ? std::nullopt : std::optional(NoGpuTime::NoClock);
}

void GpuTimeline::tally(std::optional<NoGpuTime> miss)
{
    m_hasTimedAny |= !miss;
    if (m_missesAhead == missesToTell)
        return;
    m_missesAhead = std::max(m_missesAhead + (miss ? 1 : -1), 0);
    if (m_missesAhead == missesToTell)
        m_problem = miss;
}

} // namespace stepscope::hook
