#include "thread_probe.h"

#include "base/strings.h"
#include "base/translate.h"
#include "launch/linux/processes.h"

#include <cerrno>

#include <fcntl.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <sys/uio.h>

namespace stepscope::profiler {
namespace {

/// Linux 5.16's wait on several futexes, as Proton uses.
constexpr std::uint64_t futexWaitvCall = 449;

Duration durationOf(const timespec& time)
{
    constexpr std::int64_t mostSeconds = std::int64_t(1) << 32U;
    return std::chrono::seconds(std::clamp<std::int64_t>(time.tv_sec, 0, mostSeconds))
        + Duration(std::clamp<std::int64_t>(time.tv_nsec, 0, std::nano::den));
}

} // namespace

template <std::size_t Size>
std::string_view ThreadProbe::read(Descriptor& file, const char* name, std::array<char, Size>& buffer)
{
    if (!file)
        file = Descriptor(open(taskPath(m_process, m_thread, name).c_str(), O_RDONLY | O_CLOEXEC));
    const ssize_t size = file ? pread(file.get(), buffer.data(), Size, 0) : -1;
    // The files of a thread that is ending belong to root, and fail with EACCES.
    m_isRefused = m_isRefused || (size < 0 && errno == EPERM);
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size - 1, 0))};
}

std::size_t ThreadProbe::copy(std::uint64_t address, void* into, std::size_t size) const
{
    const iovec ours{into, size};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): an address in the other process
    const iovec theirs{reinterpret_cast<void*>(address), size};
    return static_cast<std::size_t>(
        std::max<ssize_t>(process_vm_readv(m_thread, &ours, 1, &theirs, 1, 0), 0));
}

std::optional<ThreadProbe::Totals> ThreadProbe::totals()
{
    std::array<char, 96> buffer{};
    const std::vector<std::string_view> words = splitWords(read(m_totalsFile, "schedstat", buffer));
    if (words.size() < 3 || words[2] == "0")
        return std::nullopt;
    return Totals{Duration(numberIn(words[0], 10)), Duration(numberIn(words[1], 10)),
                  static_cast<std::int64_t>(numberIn(words[2], 10))};
}

std::optional<Event> ThreadProbe::lookAtSleep(Look look)
{
    SleepLook sleep{.began = Clock::now()};
    // "running", or the call's number and arguments, and then the stack pointer and the instruction.
    std::array<char, 192> buffer{};
    const std::vector<std::string_view> words = splitWords(read(m_callFile, "syscall", buffer));
    if (words.size() < 3)
        return std::nullopt;
    std::array<std::uint64_t, 6> arguments{};
    for (std::size_t i = 0; i + 3 < words.size() && i < arguments.size(); ++i)
        arguments[i] = numberIn(words[i + 1], 16);
    if (const std::uint64_t call = numberIn(words.front(), 10); call == SYS_futex) {
        readFutex(arguments, sleep);
    } else if (call == futexWaitvCall) {
        sleep.awaitsThread = true;
        readDeadline(arguments[3], arguments[4] == CLOCK_REALTIME, sleep);
    }
    if (look == Look::WithStack) {
        const std::uint64_t top = numberIn(words[words.size() - 2], 16);
        sleep.stack.registers[StackCopy::stackPointer] = top;
        sleep.stack.registers[StackCopy::instruction] = numberIn(words.back(), 16);
        sleep.stack.bytes.resize(StackCopy::mostBytes);
        sleep.stack.bytes.resize(copy(top, sleep.stack.bytes.data(), StackCopy::mostBytes));
        if (const auto soFar = totals())
            sleep.coreWait = soFar->coreWait;
    }
    return Event{Clock::now(), m_process, m_thread, std::move(sleep)};
}

bool ThreadProbe::isPrivateMemory(std::uint64_t address) const
{
    constexpr std::uint64_t isPresent = std::uint64_t(1) << 63U;
    constexpr std::uint64_t isOfFileOrShared = std::uint64_t(1) << 61U;
    const Descriptor pages(open(procPath(m_process, "pagemap").c_str(), O_RDONLY | O_CLOEXEC));
    std::uint64_t page = 0;
    const auto row = static_cast<off_t>(address / static_cast<std::uint64_t>(getpagesize()) * sizeof(page));
    return pread(pages.get(), &page, sizeof(page), row) > 0
        && (page & (isPresent | isOfFileOrShared)) == isPresent;
}

void ThreadProbe::readFutex(const std::array<std::uint64_t, 6>& arguments, SleepLook& look) const
{
    const auto flags = static_cast<int>(arguments[1]);
    const int operation = flags & FUTEX_CMD_MASK;
    const auto expected = static_cast<std::int32_t>(arguments[2]);
    // C++'s atomics and semaphores wait without that flag.
    const bool isFlaggedPrivate = (flags & FUTEX_PRIVATE_FLAG) != 0;
    look.awaitsThread = isFlaggedPrivate || isPrivateMemory(arguments[0]);
    if (timespec time{}; operation == FUTEX_WAIT && copy(arguments[3], &time, sizeof(time)) == sizeof(time))
        look.timeout = durationOf(time);
    else
        readDeadline(arguments[3], (flags & FUTEX_CLOCK_REALTIME) != 0 || operation == FUTEX_LOCK_PI, look);

    // The start of glibc's mutex. A thread that is being joined has its id in the futex itself.
    struct {
        std::int32_t lock, depth, owner, users, kind;
    } mutex{};
    constexpr std::int32_t contended = 2;
    constexpr std::int32_t mostKinds = 1024;
    if (copy(arguments[0], &mutex, sizeof(mutex)) != sizeof(mutex))
        return;
    if (operation == FUTEX_LOCK_PI)
        look.awaited = mutex.lock & FUTEX_TID_MASK;
    else if (expected == contended && mutex.users > 0 && mutex.kind >= 0 && mutex.kind < mostKinds)
        look.awaited = mutex.owner;
    else if (!isFlaggedPrivate && operation == FUTEX_WAIT_BITSET && expected > contended
             && mutex.lock == expected)
        look.awaited = expected;
}

void ThreadProbe::readDeadline(std::uint64_t address, bool isRealTime, SleepLook& look) const
{
    timespec time{};
    if (address == 0 || copy(address, &time, sizeof(time)) != sizeof(time))
        return;
    look.deadline = isRealTime
        ? Clock::now() + (durationOf(time) - std::chrono::system_clock::now().time_since_epoch())
        : TimePoint(durationOf(time));
}

std::string ThreadProbe::refusal() const
{
    return m_isRefused
        ? Core::tr("This system does not let Stepscope see where a thread sleeps. To allow that, run: "
                   "sudo sysctl kernel.yama.ptrace_scope=1")
        : std::string();
}

} // namespace stepscope::profiler
