#include "frame_meter.h"

#include "loop/durations.h"

#include <cerrno>
#include <utility>

namespace stepscope::hook {

FrameMeter::FrameMeter(const GraphicsApi& api)
{
    m_link.emplace(LinkOptions{.name = program_invocation_short_name, .onlyTargetFps = true});
    m_link->describe("measured_by", "hook");
    m_link->describe("api", api.name);
    if (const std::string gpu = api.gpuName(); !gpu.empty())
        m_link->describe("gpu", gpu);
    // A game may present through one API, and draw through the other.
    for (const std::span<const CallZone> zones : {openGlZones(), vulkanZones()}) {
        for (const CallZone& zone : zones)
            m_link->describeZone(zone.name, zone.category);
    }
}

bool FrameMeter::beginPresent(std::uint64_t surface, TimePoint now)
{
    // While one thread waits for the cap, the windows of others are not held up.
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    if (!lock || !m_isOpen)
        return false;
    const MainSurface::Verdict verdict = m_surface.onPresent(surface, std::this_thread::get_id(), now);
    if (verdict == MainSurface::Verdict::SameFrame)
        return false;
    if (verdict == MainSurface::Verdict::BeginsAfresh)
        m_start.reset();
    m_lateFrames.workEnded(now);
    return true;
}

void FrameMeter::endFrame(const GraphicsApi& api, const ThreadTimes& presented)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_isOpen)
        return;
    sendEndedFrame();
    const DiskUse disk = readDiskUse();
    const TimePoint deadline = m_limiter.deadline();
    const bool waits = deadline > TimePoint(presented.wall);
    const FrameStart next{.thread = std::this_thread::get_id(),
                          .times = waits ? waitForCap() : presented,
                          .disk = disk,
                          .cycles = readCycles()};
    const TimePoint now(next.times.wall);
    m_limiter.frameBegan(now);
    m_surface.holdUntil(now);

    if (m_start) {
        const Duration delta = next.times.wall - m_start->times.wall;
        threadWork.calibrate(delta, next.cycles - m_start->cycles);
        m_ended = {&api, *m_start, presented, deadline, next, threadWork};
        m_lateFrames.frameBegan(now, delta, m_settings.targetFps);
    }
    if (!waits)
        sendEndedFrame();
    m_start = next;
    threadWork.drawCalls = 0;
    threadWork.drawCycles = threadWork.gpuWaitCycles = 0;
    threadWork.presenting = {};
}

ThreadTimes FrameMeter::waitForCap()
{
    // A sleep leaves the caches cold. A first reading before the spin makes the real one quick and even.
    m_wait.until(m_limiter.deadline(), WaitMode::SleepThenSpin, m_isOpen,
                 [] { std::ignore = readThreadTimes(); });
    return readThreadTimes();
}

void FrameMeter::sendEndedFrame()
{
    if (!m_ended)
        return;
    // One thread's clocks say nothing of a frame that began on another.
    if (m_ended->start.thread == m_ended->next.thread)
        sendTimeSplit(*m_ended);
    const Duration end = m_ended->next.times.wall;
    if (m_link->sync({.delta = end - m_ended->start.times.wall, .began = TimePoint(end)}, m_settings))
        m_limiter.setTarget(m_settings.targetFps, LimiterKind::Exact);
    m_ended.reset();
}

void FrameMeter::sendTimeSplit(const EndedFrame& frame)
{
    const auto& [api, start, presented, deadline, next, work] = frame;
    const TimePoint now(next.times.wall);
    const auto send = [now](std::string_view name, Duration time) {
        counter(name, toMs(std::max(time, Duration::zero())), now);
    };
    const ThreadTimes& presenting = work.presenting;
    const ThreadTimes own = presented - start.times - presenting;
    const ThreadTimes capped = next.times - presented;
    // Waiting for a core past the deadline is not the cap's doing.
    const Duration lateWakeUp =
        std::clamp(now - deadline, Duration::zero(), std::max(capped.coreWait, Duration::zero()));
    const Duration asleep = std::max(own.wall - own.running - own.coreWait, Duration::zero());
    const Duration gpuWait = std::min(work.lengthOf(work.gpuWaitCycles), asleep);

    send("running_ms", own.running);
    if (knowsCoreWait()) {
        send("core_wait_ms", own.coreWait + presenting.coreWait + lateWakeUp);
        send("blocked_ms", asleep - gpuWait);
    }
    send("present_ms", presenting.wall - presenting.coreWait + gpuWait);
    send("limiter_ms", capped.wall - lateWakeUp);
    send("draw_ms", work.lengthOf(work.drawCycles));
    if (api->countsDrawCalls)
        counter("draw_calls", static_cast<double>(work.drawCalls), now);
    counter("disk_read_kb", next.disk.kilobytesRead - start.disk.kilobytesRead, now);
    counter("page_faults", next.disk.majorFaults - start.disk.majorFaults, now);
}

void FrameMeter::close()
{
    m_isOpen = false;
    m_wait.interrupt();
    // A game may exit from a signal handler that has interrupted our own wait.
    if (const std::unique_lock lock(m_mutex, std::chrono::milliseconds(100)); lock) {
        m_lateFrames.workEnded(Clock::now());
        sendEndedFrame();
        m_link.reset();
    }
}

void FrameMeter::abandonAfterFork()
{
    if (m_link)
        m_link->abandonAfterFork();
}

} // namespace stepscope::hook
