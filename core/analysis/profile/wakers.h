#pragma once

#include "stack_reader.h"

#include <map>
#include <span>

namespace stepscope {

/// The thread that another one waited for.
struct Waker {
    ThreadId thread{};
    /// It held no lock, and is known only by what it did at the moment of the wake-up.
    bool isInferred = true;
};

/// Finds who ended a wait. The kernel does not tell an ordinary user, so a thread is named only if it held
/// the lock, or if chance cannot explain how well it fits. It borrows the samples, and belongs to one thread.
class Wakers {
public:
    Wakers(const StackSamples& samples, const StackReader& stacks) : m_samples(samples), m_stacks(stacks) {}

    /// For a sleep that has lasted since `from` at least.
    [[nodiscard]] std::optional<Waker> of(ThreadId waiter, const ThreadSlice& sleep, Duration from) const;

private:
    /// A thread leaves one function for another.
    using Step = std::pair<FunctionId, FunctionId>;
    /// The step that one thread takes at most wake-ups from one place.
    struct Habit {
        ThreadId thread{};
        Step step;
    };
    /// Once its habit is known, its spans are gone.
    struct Waits {
        std::vector<TimeSpan> spans;
        std::optional<Habit> habit;
    };
    struct Activity;

    [[nodiscard]] Activity activityOf(ThreadId thread, TimeSpan wait) const;
    [[nodiscard]] double chanceOfLeaving(std::span<const std::pair<TimeSpan, StackId>> seen,
                                         TimeSpan wait) const;
    [[nodiscard]] std::optional<Step> stepAt(ThreadId thread, Duration time) const;
    [[nodiscard]] std::optional<Habit> habitIn(ThreadId waiter, std::span<const TimeSpan> waits) const;
    [[nodiscard]] std::optional<Habit> habitAt(ThreadId waiter, const ThreadSlice& sleep) const;
    [[nodiscard]] bool mayWake(ThreadId thread, ThreadId waiter) const;

    const StackSamples& m_samples;
    const StackReader& m_stacks;
    /// By the waiter and the stretch of time, and then by where it waited.
    mutable std::map<std::pair<ThreadId, std::int64_t>, std::unordered_map<StackId, Waits>> m_waits;
};

} // namespace stepscope
