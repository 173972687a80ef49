#include "launch/linux/processes.h"
#include "sources.h"
#include "thread_probe.h"

#include <algorithm>
#include <map>
#include <thread>

namespace stepscope::profiler {
namespace {

using namespace std::chrono_literals;

constexpr Duration pollPeriod = 4ms;
constexpr std::size_t mostPolledThreads = 256;

class PolledSource final : public EventSource {
public:
    explicit PolledSource(pid_t process) : m_processes{process} {}

    bool collect(std::vector<Event>& events) override
    {
        std::this_thread::sleep_for(pollPeriod);
        // A game starts most of its threads early on.
        if (const TimePoint now = Clock::now(); now >= m_nextSearch) {
            m_nextSearch = now + std::clamp<Duration>((now - m_began) / 4, 50ms, 5s);
            findThreads(events);
        }
        for (auto thread = m_threads.begin(); thread != m_threads.end();)
            thread =
                poll(thread->first, thread->second, events) ? std::next(thread) : m_threads.erase(thread);
        return !m_processes.empty();
    }

    [[nodiscard]] std::string problem() const override { return m_problem; }

private:
    struct Polled {
        pid_t process;
        ThreadProbe probe;
        ThreadProbe::Totals totals{};
        TimePoint time = Clock::now();
        bool isAsleep = false;
    };

    void findThreads(std::vector<Event>& events)
    {
        // A process whose parent has ended is no longer found from the first.
        m_processes = familyOf(m_processes);
        for (const pid_t process : m_processes) {
            for (const pid_t thread : threadsOf(process)) {
                if (m_threads.size() < mostPolledThreads
                    && m_threads.try_emplace(thread, Polled{process, {process, thread}}).second)
                    events.push_back({Clock::now(), process, thread, Switch::In});
            }
        }
    }

    /// Tells what must have happened since the last time. Returns false if the thread has gone.
    bool poll(pid_t id, Polled& thread, std::vector<Event>& events)
    {
        const auto totals = thread.probe.totals();
        const TimePoint now = Clock::now();
        const TimePoint before = std::exchange(thread.time, now);
        const auto tell = [&](TimePoint time, auto what) {
            events.push_back({time, thread.process, id, what});
        };
        if (!totals) {
            tell(now, Death());
            return false;
        }
        const ThreadProbe::Totals earlier = std::exchange(thread.totals, *totals);
        if (thread.isAsleep && totals->turns == earlier.turns)
            return true;
        auto look = thread.probe.lookAtSleep(ThreadProbe::Look::WithStack);
        m_problem = m_problem.empty() ? thread.probe.refusal() : m_problem;
        const Duration gap = now - before;
        const Duration awake = std::clamp(
            totals->running - earlier.running + totals->coreWait - earlier.coreWait, Duration(1), gap);
        TimePoint woke = before;
        if (std::exchange(thread.isAsleep, look.has_value())) {
            woke += (gap - awake) / 2;
            tell(woke, Switch::In);
        }
        if (look) {
            tell(woke + awake, Switch::ToSleep);
            events.push_back(std::move(*look));
        }
        return true;
    }

    std::vector<pid_t> m_processes;
    std::map<pid_t, Polled> m_threads;
    TimePoint m_began = Clock::now();
    TimePoint m_nextSearch = m_began + 20ms;
    std::string m_problem;
};

} // namespace

std::unique_ptr<EventSource> polledSource(pid_t process)
{
    return std::make_unique<PolledSource>(process);
}

} // namespace stepscope::profiler
