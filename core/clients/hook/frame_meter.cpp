#include "frame_meter.h"

#include "loop/zone_buffer.h"

#include <bit>
#include <cerrno>
#include <cstdlib>
#include <utility>

namespace stepscope::hook {
namespace {

std::optional<std::size_t> numberAsRenderThread()
{
    static std::atomic<int> renderThreads = 0;
    thread_local bool isNamed = false;
    if (!std::exchange(isNamed, true)) {
        const int count = ++renderThreads;
        nameThread(count == 1 ? "Render thread" : "Render thread " + std::to_string(count));
    }
    return zoneThreadNumber();
}

} // namespace

FrameMeter::FrameMeter(const GraphicsApi& api, std::string_view address)
{
    if (const char* settings = std::getenv(wire::hookSettingsVariable))
        m_targetFps = wire::parseSettings(settings).values.targetFps.value_or(0);
    m_queues.describe("measured_by", "hook");
    m_queues.describe("api", api.name);
    if (const std::string gpu = api.gpuName(); !gpu.empty())
        m_queues.describe("gpu", gpu);
    // A game may present through one API, and draw through the other.
    for (const std::span<const CallZone> zones : {openGlZones(), vulkanZones()}) {
        for (const CallZone& zone : zones) {
            if (zone.category != ZoneCategory::Work)
                m_queues.describeZone(zone.name, zone.category);
        }
    }
    m_connection.emplace(address, LinkOptions{.name = program_invocation_short_name}, m_queues);
    m_made = CycleClock::now(); // the connection has chosen the counter
}

BegunPresent FrameMeter::beginPresent(const GraphicsApi& api, std::uint64_t surface, TimePoint now)
{
    std::unique_lock lock(m_mutex);
    if (!m_isOpen)
        return {};
    const auto [window, replaced] = m_windows.onPresent(surface, std::this_thread::get_id(), now);
    if (!window)
        return {};
    window->recordedThreadsLead += window->thread == window->recordedThread ? 1 : -1;
    if (window->recordedThreadsLead < 0) {
        window->recordedThreadsLead = 1;
        window->recordedThread = window->thread;
        window->record.thread = numberAsRenderThread();
    }
    if (replaced)
        takeOver(*window, *replaced);
    // Asking may make the thread wait for the driver's own, so it is done ever more rarely.
    if (std::has_single_bit(static_cast<std::uint64_t>(window->presents))) {
        lock.unlock();
        const std::int64_t pixels = api.pixels();
        lock.lock();
        window->weight.pixels = std::max(window->weight.pixels, pixels);
    }
    BegunPresent begun{.window = window, .hasStalledTooOften = window->ownStalls.areTooMany()};
    if (window->start && window->record.window != 0)
        begun.frame = {window->record.window, TimePoint(window->start->times.wall), now};
    return begun;
}

void FrameMeter::sendLate(const LinkQueues::LateRecord& record)
{
    const std::scoped_lock lock(m_mutex);
    m_queues.lateRecords.tryPush(record); // if they fill up, so have the frames, whose loss is counted
}

void FrameMeter::takeOver(MeteredWindow& window, MeteredWindow& replaced)
{
    send(replaced);
    window.record = replaced.record;
    window.weight = replaced.weight;
    if (replaced.start && window.start)
        addFrame(window, *replaced.start, *window.start, splitTime(*replaced.start, *window.start, false));
}

void FrameMeter::endFrame(MeteredWindow& window, const GraphicsApi& api, const ThreadTimes& presented)
{
    std::unique_lock lock(m_mutex);
    if (!m_isOpen)
        return;
    send(window);
    if (const auto request = m_queues.takeRequest()) {
        m_targetFps = request->values.targetFps.value_or(m_targetFps);
        m_isAnswerDue = true;
    }
    const double targetFps = m_targetFps;
    window.limiter.setTarget(targetFps, LimiterKind::Exact);
    const TimePoint deadline = window.start ? window.limiter.deadline() : TimePoint();
    lock.unlock();

    const DiskUse disk = readDiskUse();
    const bool waits = deadline > TimePoint(presented.wall);
    FrameEdge end{.thread = std::this_thread::get_id(),
                  .times = waits ? waitForCap(window, deadline, presented) : presented,
                  .disk = disk,
                  .cycles = readCycleCounter(),
                  .work = {}};

    lock.lock();
    if (!m_isOpen)
        return;
    window.limiter.frameBegan(TimePoint(end.times.wall));
    if (window.start)
        threadWork.calibrate(end.times.wall - window.start->times.wall, end.cycles - window.start->cycles);
    else
        threadWork.calibrate(Clock::now() - m_made.time, readCycleCounter() - m_made.cycles);
    end.work = threadWork;
    // Of two threads that present one window at once, the earlier may come here last.
    if (window.start && end.times.wall < window.start->times.wall)
        end.times.wall = window.start->times.wall;
    if (const auto start = std::exchange(window.start, end))
        addFrame(window, *start, end, splitTime(*start, end, api.countsDrawCalls));
    window.record.targetFps = targetFps;
    if (!waits)
        send(window);
}

ThreadTimes FrameMeter::waitForCap(MeteredWindow& window, TimePoint deadline, const ThreadTimes& presented)
{
    const std::scoped_lock lock(window.waitMutex);
    // A sleep leaves the caches cold. A first reading before the spin makes the real one quick and even.
    window.wait.until(deadline, WaitMode::SleepThenSpin, m_isOpen, [] { std::ignore = readThreadTimes(); });
    const ThreadTimes woken = readThreadTimes();
    const ThreadTimes capped = woken - presented;
    threadWork.capped = threadWork.capped + capped;
    // Waiting for a core past the deadline is not the cap's doing.
    threadWork.lateWakeUp += std::clamp(TimePoint(woken.wall) - deadline, Duration::zero(),
                                        std::max(capped.coreWait, Duration::zero()));
    return woken;
}

void FrameMeter::addFrame(MeteredWindow& window, const FrameEdge& start, const FrameEdge& end,
                          const FrameCounters& counters)
{
    send(window);
    LinkQueues::WindowRecord& record = window.record;
    if (record.window == 0 && m_numberedWindows < wire::mostWindows)
        record.window = ++m_numberedWindows;
    record.delta = std::clamp(end.times.wall - start.times.wall, Duration::zero(), limits::maxDuration);
    record.time += record.delta;
    // It would pass for the game's hitch. It takes no number, which would count as a lost frame.
    if (start.thread == end.thread
        && window.ownStalls.addFrame(record.delta, end.work.ownWait - start.work.ownWait))
        return;
    ++record.number;
    record.end = TimePoint(end.times.wall);
    record.pixels = window.weight.pixels;
    record.counters = counters;
    window.weight.addFrame(record.delta);
    window.isRecordUnsent = record.window > 0;
}

void FrameMeter::send(MeteredWindow& window)
{
    if (!std::exchange(window.isRecordUnsent, false))
        return;
    const LinkQueues::WindowRecord& record = window.record;
    const bool answers = m_isAnswerDue && record.targetFps == m_targetFps;
    if (m_queues.reports.tryPush({.record = record, .synced = std::nullopt, .answers = answers}) && answers)
        m_isAnswerDue = false;
    m_queues.newestOfWindow.at(record.window) = record.number;
    m_queues.newestFrame = record.number;
}

void FrameMeter::close()
{
    m_isOpen = false;
    // A game may exit from a signal handler that has interrupted us.
    const std::unique_lock lock(m_mutex, std::chrono::milliseconds(100));
    if (!lock)
        return;
    for (const auto& window : m_windows.all()) {
        window->wait.interrupt();
        send(*window);
    }
    m_connection.reset();
}

void FrameMeter::abandonAfterFork()
{
    detail::zonesWanted = false;
    if (m_connection)
        m_connection->closeInChild();
}

} // namespace stepscope::hook
