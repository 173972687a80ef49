#include "base/errors.h"
#include "base/strings.h"
#include "base/translate.h"
#include "launch/linux/processes.h"
#include "perf_ring.h"
#include "sources.h"
#include "thread_probe.h"

#include <bit>
#include <map>
#include <system_error>
#include <thread>

#include <poll.h>

namespace stepscope::profiler {
namespace {

using namespace std::chrono_literals;

/// A sleep that is longer than this has its stack read, and a shorter one by chance.
constexpr Duration lookPeriod = 2ms;
/// Many threads that wake often and do little would be dear to look at. Past this many looks in a round, on
/// average, only their longer sleeps are.
constexpr int usualLooks = 2;
constexpr int mostSavedLooks = 100;
constexpr Duration longSleep = 20ms;
constexpr std::size_t mostOpenProbes = 128;

/// An ordinary user may lock at least the smallest for each core, and usually 8 MiB more in all.
constexpr std::size_t smallestRing = std::size_t(512) << 10U;
constexpr std::size_t largestRing = std::size_t(4) << 20U;
constexpr std::size_t mostRingBytes = std::size_t(64) << 20U;

std::vector<PerfRing> openRings(pid_t process, PerfRing::Kernel kernel, std::size_t bytes)
{
    std::vector<PerfRing> rings;
    for (int core = 0; core < sysconf(_SC_NPROCESSORS_CONF); ++core) {
        try {
            rings.emplace_back(process, core, kernel, bytes);
        } catch (const std::system_error& error) {
            if (core == 0 || error.code() != std::errc::no_such_device) // as a core that is offline gives
                throw;
        }
    }
    return rings;
}

/// As much as the system allows.
std::vector<PerfRing> openRings(pid_t process)
{
    const std::size_t share =
        std::bit_floor(mostRingBytes / std::max(std::thread::hardware_concurrency(), 1U));
    std::error_code failure;
    for (const PerfRing::Kernel kernel : {PerfRing::Kernel::Sampled, PerfRing::Kernel::LeftOut}) {
        for (std::size_t bytes = std::clamp(share, smallestRing, largestRing); bytes >= smallestRing;
             bytes /= 2) {
            try {
                return openRings(process, kernel, bytes);
            } catch (const std::system_error& error) {
                failure = error.code();
            }
        }
    }
    const std::string level = readWholeFile("/proc/sys/kernel/perf_event_paranoid");
    if (failure == std::errc::permission_denied || numberIn(level, 10) > 2)
        throw Error(
            Core::tr("This system forbids sampling, so Stepscope sees only where threads sleep, and not "
                     "what they run. To allow it, run: sudo sysctl kernel.perf_event_paranoid=2"));
    throw Error(Core::tr("Sampling is not possible here (perf_event_open: {}), so Stepscope sees only where "
                         "threads sleep, and not what they run. A container or a sandbox may forbid it.",
                         failure.message()));
}

class PerfSource final : public EventSource {
public:
    explicit PerfSource(pid_t process) : m_rings(openRings(process))
    {
        for (const PerfRing& ring : m_rings)
            m_ends.push_back({.fd = ring.descriptor(), .events = 0, .revents = 0});
    }

    bool collect(std::vector<Event>& events) override
    {
        std::this_thread::sleep_for(lookPeriod);
        const bool hasEnded = ++m_rounds % 32 == 0 && haveAllEnded();
        const std::size_t known = events.size();
        for (PerfRing& ring : m_rings)
            ring.drain(events);
        for (const Event& event : std::span(events).subspan(known))
            follow(event);
        m_spareLooks = std::min(m_spareLooks + usualLooks, mostSavedLooks);
        for (std::size_t count = 0; auto& [id, thread] : m_threads) {
            look(id, thread, events);
            if (++count > mostOpenProbes)
                thread.probe.rest();
        }
        std::erase_if(m_threads, [](const auto& entry) { return entry.second.hasDied; });
        if (!std::ranges::any_of(m_rings, &PerfRing::mayHaveUntoldLoss) || !haveAllEnded())
            return !hasEnded;
        events.push_back({.time = Clock::now(), .what = Overflow{1}});
        return false;
    }

    [[nodiscard]] std::string problem() const override { return m_problem; }

private:
    struct Watched {
        pid_t process;
        ThreadProbe probe;
        /// When it last got a core or left one.
        TimePoint since{};
        /// Set while it sleeps, and there is more to see.
        std::optional<TimePoint> nextLook = std::nullopt;
        /// When the sleep that was last looked at began, until the thread has run again.
        std::optional<TimePoint> seenSleep = std::nullopt;
        /// Since it was last looked at.
        bool wasSampled = false;
        bool hasDied = false;
    };

    bool haveAllEnded() { return poll(m_ends.data(), m_ends.size(), 0) == std::ssize(m_ends); }

    void follow(const Event& event)
    {
        const Switch* change = std::get_if<Switch>(&event.what);
        const bool isDeath = std::holds_alternative<Death>(event.what);
        if (const auto sampled = m_threads.find(event.thread);
            sampled != m_threads.end() && std::holds_alternative<Sample>(event.what))
            sampled->second.wasSampled = true;
        if (change == nullptr && !isDeath)
            return;
        Watched& thread =
            m_threads.try_emplace(event.thread, Watched{event.process, {event.process, event.thread}})
                .first->second;
        thread.hasDied = thread.hasDied || isDeath;
        if (event.time <= thread.since) // another core's ring has told of a later switch
            return;
        thread.since = event.time;
        thread.nextLook = !isDeath && *change == Switch::ToSleep ? std::optional(event.time) : std::nullopt;
    }

    void look(pid_t id, Watched& thread, std::vector<Event>& events)
    {
        if (thread.seenSleep && thread.seenSleep != thread.since) {
            thread.seenSleep.reset();
            if (const auto totals = thread.probe.totals())
                events.push_back({Clock::now(), thread.process, id, CoreWaitLook{totals->coreWait}});
        }
        if (!thread.nextLook || *thread.nextLook > Clock::now())
            return;
        if (!thread.wasSampled && m_spareLooks <= 0 && Clock::now() - thread.since < longSleep)
            return;
        m_spareLooks = std::max(m_spareLooks - (std::exchange(thread.wasSampled, false) ? 0 : 1), 0);
        thread.nextLook.reset();
        auto event = thread.probe.lookAtSleep(thread.seenSleep ? ThreadProbe::Look::WithoutStack
                                                               : ThreadProbe::Look::WithStack);
        if (!event) {
            m_problem = m_problem.empty() ? thread.probe.refusal() : m_problem;
            return;
        }
        thread.seenSleep = thread.since;
        // A lock may pass from one owner to another while this thread waits.
        if (std::get<SleepLook>(event->what).awaited != 0)
            thread.nextLook = event->time + (event->time - thread.since) / 4;
        events.push_back(std::move(*event));
    }

    std::vector<PerfRing> m_rings;
    /// A ring hangs up once no process is left to write to it.
    std::vector<pollfd> m_ends;
    std::map<pid_t, Watched> m_threads;
    std::uint64_t m_rounds = 0;
    int m_spareLooks = mostSavedLooks;
    std::string m_problem;
};

} // namespace

std::unique_ptr<EventSource> perfSource(pid_t process)
{
    return std::make_unique<PerfSource>(process);
}

} // namespace stepscope::profiler
