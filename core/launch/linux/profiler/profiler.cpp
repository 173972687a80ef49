#include "launch/profiler.h"

#include "base/errors.h"
#include "base/translate.h"
#include "process_log.h"
#include "sources.h"

#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include <poll.h>
#include <sys/socket.h>

namespace stepscope {
namespace profiler {
namespace {

using namespace std::chrono_literals;

constexpr Duration batchPeriod = 100ms;
/// How long after its time an event may still come, from another core.
constexpr Duration eventDelay = 10ms;
/// Events wait while a large program's debug information is read.
constexpr std::size_t mostWaitingBytes = std::size_t(256) << 20U;

std::size_t bytesOf(const Event& event)
{
    const auto* sample = std::get_if<Sample>(&event.what);
    const auto* look = std::get_if<SleepLook>(&event.what);
    return sizeof(event) + (sample != nullptr ? sample->stack.bytes.size() : 0)
        + (look != nullptr ? look->stack.bytes.size() : 0);
}

/// Makes batches of the events of all processes.
class EventLog {
public:
    /// Takes those up to this time, and leaves the rest.
    void add(std::vector<Event>& events, TimePoint until)
    {
        // Events are large, so only their addresses are sorted.
        std::vector<const Event*> due;
        for (const Event& event : events) {
            if (event.time <= until)
                due.push_back(&event);
        }
        std::ranges::stable_sort(due, {}, &Event::time);
        for (const Event* event : due)
            add(*event);
        std::erase_if(events, [until](const Event& event) { return event.time <= until; });
    }

    void fill(SampleBatch& batch)
    {
        for (auto& [id, process] : m_processes) {
            if (batch.isLast)
                process.endThreads(batch.until);
            process.take(batch);
        }
        std::erase_if(m_processes, [](const auto& entry) { return !entry.second.hasThreads(); });
        batch.lost += std::exchange(m_lost, 0);
        batch.tables = m_table.tables();
    }

private:
    void add(const Event& event)
    {
        if (const auto* overflow = std::get_if<Overflow>(&event.what)) {
            m_lost += overflow->lost;
            for (auto& [id, process] : m_processes)
                process.loseTrack();
            return;
        }
        const auto [process, isNew] = m_processes.try_emplace(event.process, m_library, event.process);
        if (const auto* birth = std::get_if<Birth>(&event.what); isNew && birth != nullptr) {
            if (const auto parent = m_processes.find(birth->parentProcess); parent != m_processes.end())
                process->second.inherit(parent->second);
        }
        process->second.add(event);
    }

    StackTable m_table;
    CodeLibrary m_library{m_table};
    std::map<pid_t, ProcessLog> m_processes;
    std::int64_t m_lost = 0;
};

/// One thread keeps up with the game, and does nothing slow. The other unwinds and names.
class LinuxProfiler final : public Profiler {
public:
    explicit LinuxProfiler(Handler onBatch) : m_onBatch(std::move(onBatch))
    {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            throw Error(Core::tr("cannot start the profiler: {}", std::generic_category().message(errno)));
        m_ourEnd = Descriptor(ends[0]);
        m_childsEnd = Descriptor(ends[1]);
        // The thread that starts the program may be held until the exec, so it cannot be the one to attach.
        m_unwinding = std::jthread([this] { unwindAll(); });
        m_collecting = std::jthread([this](const std::stop_token& stop) { collectAll(stop); });
    }

    void attachToThisChild() const noexcept override
    {
        const pid_t process = getpid();
        if (write(m_childsEnd.get(), &process, sizeof(process)) > 0)
            std::ignore = isReadable(m_childsEnd, 2s);
    }

private:
    struct Waiting {
        std::vector<Event> events{};
        std::size_t bytes = 0;
        /// All that happened by then is here, or has been.
        TimePoint until{};
        std::vector<std::string> warnings{};
        bool isLast = false;
    };

    static bool isReadable(const Descriptor& end, std::chrono::milliseconds patience)
    {
        pollfd wanted{.fd = end.get(), .events = POLLIN, .revents = 0};
        return poll(&wanted, 1, static_cast<int>(patience.count())) > 0;
    }

    /// Null if no program was started.
    std::unique_ptr<EventSource> attach(const std::stop_token& stop)
    {
        pid_t process = 0;
        while (!isReadable(m_ourEnd, 20ms) || read(m_ourEnd.get(), &process, sizeof(process)) <= 0) {
            if (stop.stop_requested())
                return nullptr;
        }
        std::unique_ptr<EventSource> source;
        try {
            source = perfSource(process);
            m_period = samplePeriod;
        } catch (const Error& error) {
            source = polledSource(process);
            const std::scoped_lock lock(m_mutex);
            m_waiting.warnings.emplace_back(error.what());
        }
        std::ignore = write(m_ourEnd.get(), "", 1);
        return source;
    }

    void collectAll(const std::stop_token& stop)
    {
        const std::unique_ptr<EventSource> source = attach(stop);
        std::vector<Event> events;
        bool hasToldProblem = false;
        for (bool isLast = false; !isLast; events.clear()) {
            const TimePoint began = Clock::now();
            isLast = stop.stop_requested();
            isLast = !source || !source->collect(events) || isLast;
            const std::scoped_lock lock(m_mutex);
            keep(events, began);
            m_waiting.until = isLast ? Clock::now() : began - eventDelay;
            m_waiting.isLast = isLast;
            if (source && !hasToldProblem && !source->problem().empty()) {
                m_waiting.warnings.push_back(source->problem());
                hasToldProblem = true;
            }
        }
        m_ended.notify_one();
    }

    void keep(std::vector<Event>& events, TimePoint time)
    {
        if (m_waiting.bytes <= mostWaitingBytes) {
            for (Event& event : events) {
                m_waiting.bytes += bytesOf(event);
                m_waiting.events.push_back(std::move(event));
            }
        } else if (!events.empty()) {
            m_waiting.events.push_back({.time = time, .what = Overflow{std::ssize(events)}});
        }
    }

    void unwindAll()
    {
        EventLog log;
        std::vector<Event> events;
        for (Waiting taken; !taken.isLast;) {
            taken.events.clear();
            taken = {.events = std::move(taken.events)};
            {
                std::unique_lock lock(m_mutex);
                m_ended.wait_for(lock, batchPeriod, [this] { return m_waiting.isLast; });
                std::swap(taken, m_waiting);
                m_waiting.until = taken.until;
            }
            events.insert(events.end(), std::move_iterator(taken.events.begin()),
                          std::move_iterator(taken.events.end()));
            log.add(events, taken.until);
            SampleBatch batch{.until = taken.until,
                              .period = m_period,
                              .warnings = std::move(taken.warnings),
                              .isLast = taken.isLast};
            log.fill(batch);
            m_onBatch(std::move(batch));
        }
    }

    Handler m_onBatch;
    /// The child sends its id, and is answered once it may go on.
    Descriptor m_ourEnd;
    Descriptor m_childsEnd;
    std::atomic<Duration> m_period{};

    std::mutex m_mutex;
    std::condition_variable m_ended;
    Waiting m_waiting;
    // The second ends first, and so ends the other.
    std::jthread m_unwinding;
    std::jthread m_collecting;
};

} // namespace
} // namespace profiler

std::unique_ptr<Profiler> Profiler::create([[maybe_unused]] Handler onBatch)
{
#ifdef __x86_64__
    return std::make_unique<profiler::LinuxProfiler>(std::move(onBatch));
#else
    throw Error(Core::tr("stacks can be sampled only on x86-64 Linux"));
#endif
}

} // namespace stepscope
