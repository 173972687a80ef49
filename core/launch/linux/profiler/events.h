#pragma once

#include <stepscope/settings.h>

#include <array>
#include <string>
#include <variant>
#include <vector>

#include <sys/types.h>

namespace stepscope::profiler {

/// What unwinding needs of a thread at one moment.
struct StackCopy {
    // DWARF's numbers for the registers of x86-64.
    static constexpr std::size_t framePointer = 6;
    static constexpr std::size_t stackPointer = 7;
    static constexpr std::size_t instruction = 16;
    /// Callers beyond this much of the stack are not found.
    static constexpr std::size_t mostBytes = std::size_t(32) * 1024;

    using Registers = std::array<std::optional<std::uint64_t>, 17>;

    /// Of a sleeping thread, only the stack pointer and the instruction are known.
    Registers registers{};
    /// From the stack pointer up.
    std::vector<std::byte> bytes{};
};

struct Sample {
    StackCopy stack;
    bool isInKernel = false;
};

/// A look at a sleeping thread. It counts only if the thread slept from `began` until the event's time.
struct SleepLook {
    TimePoint began;
    /// Without bytes in a later look at the same sleep.
    StackCopy stack{};
    /// Only another thread of its process, or a timeout, can end this sleep.
    bool awaitsThread = false;
    /// The thread that holds the lock, or that is being joined, as the game numbers it.
    pid_t awaited = 0;
    /// From the start of the sleep, or at a given time.
    std::optional<Duration> timeout = std::nullopt;
    std::optional<TimePoint> deadline = std::nullopt;
    /// How long the thread has waited for a core in all its life.
    std::optional<Duration> coreWait = std::nullopt;
};

/// That figure once more, soon after the thread has run again. The difference tells when it was woken.
struct CoreWaitLook {
    Duration coreWait{};
};

enum class Switch : std::uint8_t { In, Preempted, ToSleep };

/// Memory that holds code.
struct Mapping {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
    std::uint64_t fileOffset = 0;
    std::uint64_t inode = 0;
    /// As the game sees it. Only a file's begins with one slash.
    std::string path{};
};

struct Birth {
    pid_t parentProcess = 0;
};
struct Death {};
struct Renaming {
    std::string name;
    /// The process has become another program.
    bool isExec = false;
};
struct Overflow {
    std::int64_t lost = 0;
};

struct Event {
    TimePoint time;
    pid_t process = 0;
    pid_t thread = 0;
    std::variant<Sample, SleepLook, CoreWaitLook, Switch, Mapping, Birth, Death, Renaming, Overflow> what;
};

class EventSource {
public:
    virtual ~EventSource() = default;

    /// Waits for a moment, and adds what has happened since the last call, in any order. Returns false once
    /// the program and its descendants have all ended.
    virtual bool collect(std::vector<Event>& events) = 0;
    /// A sentence on what the system forbids, or nothing.
    [[nodiscard]] virtual std::string problem() const = 0;
};

} // namespace stepscope::profiler
