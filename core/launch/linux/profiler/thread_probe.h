#pragma once

#include "descriptor.h"
#include "events.h"

namespace stepscope::profiler {

/// Reads what /proc tells of one thread. None of it stops or disturbs the thread.
class ThreadProbe {
public:
    /// In all of the thread's life.
    struct Totals {
        Duration running{};
        Duration coreWait{};
        std::int64_t turns = 0;
    };
    enum class Look : std::uint8_t { WithStack, WithoutStack };

    ThreadProbe(pid_t process, pid_t thread) : m_process(process), m_thread(thread) {}

    /// Empty if the thread has gone, or the kernel does not count.
    [[nodiscard]] std::optional<Totals> totals();
    /// Empty unless it is asleep.
    [[nodiscard]] std::optional<Event> lookAtSleep(Look look);
    /// A sentence on why its sleeps may not be looked at, or nothing.
    [[nodiscard]] std::string refusal() const;
    /// Closes its files until they are next needed, because a process may have only so many open.
    void rest() { m_callFile = Descriptor(), m_totalsFile = Descriptor(); }

private:
    template <std::size_t Size>
    [[nodiscard]] std::string_view read(Descriptor& file, const char* name, std::array<char, Size>& buffer);
    [[nodiscard]] std::size_t copy(std::uint64_t address, void* into, std::size_t size) const;
    [[nodiscard]] bool isPrivateMemory(std::uint64_t address) const;
    void readFutex(const std::array<std::uint64_t, 6>& arguments, SleepLook& look) const;
    void readDeadline(std::uint64_t address, bool isRealTime, SleepLook& look) const;

    pid_t m_process;
    pid_t m_thread;
    Descriptor m_callFile;
    Descriptor m_totalsFile;
    bool m_isRefused = false;
};

} // namespace stepscope::profiler
