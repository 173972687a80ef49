#include "thread_times.h"

#include <array>
#include <charconv>
#include <ctime>
#include <string_view>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace stepscope::hook {
namespace {

/// Kept open, because opening it costs seven times as much as reading it.
class SchedulerStatistics {
public:
    SchedulerStatistics() { open(); }
    ~SchedulerStatistics() { close(); }
    SchedulerStatistics(const SchedulerStatistics&) = delete;
    SchedulerStatistics& operator=(const SchedulerStatistics&) = delete;

    void open() { m_file = ::open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC); }

    void close()
    {
        // A game may have closed every descriptor, and have this number in use for something else.
        if (readCoreWait())
            ::close(m_file);
    }

    [[nodiscard]] bool isOpen() const { return m_file >= 0; }

    /// The second of the file's three numbers.
    std::optional<Duration> readCoreWait()
    {
        std::array<char, 80> text{};
        const ssize_t size = isOpen() ? pread(m_file, text.data(), text.size() - 1, 0) : 0;
        const std::size_t space = std::string_view(text.data()).find(' ');
        Duration::rep count = 0;
        if (size > 0 && space != std::string_view::npos
            && std::from_chars(text.data() + space + 1, text.data() + size, count).ec == std::errc())
            return Duration(count);
        m_file = -1;
        return std::nullopt;
    }

private:
    int m_file = -1;
};

SchedulerStatistics& schedulerStatistics()
{
    thread_local SchedulerStatistics statistics;
    return statistics;
}

} // namespace

Duration readRunningTime()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) + Duration(used.tv_nsec);
}

ThreadTimes readThreadTimes()
{
    // Reading the processor time often makes the scheduler take the core away, so it comes first, and
    // the other two agree on that wait.
    const Duration running = readRunningTime();
    const Duration wall = Clock::now().time_since_epoch();

    // The statistics are the dearest to read, and a thread that has kept its core has not waited for one.
    constexpr std::chrono::microseconds clockNoise{10};
    thread_local ThreadTimes lastRead;
    if (std::chrono::abs((wall - lastRead.wall) - (running - lastRead.running)) < clockNoise)
        return {.wall = wall, .running = running, .coreWait = lastRead.coreWait};
    const Duration coreWait = schedulerStatistics().readCoreWait().value_or(Duration::zero());
    lastRead = {.wall = Clock::now().time_since_epoch(), .running = running, .coreWait = coreWait};
    return lastRead;
}

DiskUse readDiskUse()
{
    rusage usage{};
    getrusage(RUSAGE_THREAD, &usage);
    constexpr double blocksPerKilobyte = 2;
    return {.kilobytesRead = static_cast<double>(usage.ru_inblock) / blocksPerKilobyte,
            .kilobytesWritten = static_cast<double>(usage.ru_oublock) / blocksPerKilobyte,
            .majorFaults = static_cast<double>(usage.ru_majflt)};
}

bool knowsCoreWait()
{
    return schedulerStatistics().isOpen();
}

void forgetThreadAfterFork()
{
    schedulerStatistics().close();
    schedulerStatistics().open();
}

} // namespace stepscope::hook
