#pragma once

#include "events.h"
#include "model/stack_samples.h"

namespace stepscope::profiler {

/// Turns one thread's events, which come in order of time, into slices.
class ThreadLog {
public:
    struct Entry {
        ThreadSlice slice;
        /// As in `SleepLook`.
        pid_t awaited = 0;
    };

    ThreadLog(TimePoint start, ThreadState state) : m_from(start), m_since(start), m_state(state) {}

    void addSample(TimePoint time, StackId stack);
    void addSwitch(TimePoint time, Switch change);
    /// Whether the thread has slept, and done nothing else, since then.
    [[nodiscard]] bool sleepsSince(TimePoint time) const
    {
        return m_state == ThreadState::Asleep && m_since <= time;
    }
    /// Of the present sleep. A later look has no stack.
    void addLook(const SleepLook& look, TimePoint time, std::optional<StackId> stack);
    void addCoreWait(Duration coreWait);
    /// What it has done since its last event cannot be known.
    void loseTrack();
    void end(TimePoint time);

    /// Gives the slices that can no longer change, and when the first began.
    [[nodiscard]] std::pair<TimePoint, std::vector<Entry>> take();

private:
    struct SeenSleep {
        TimePoint seen;
        StackId stack = noStack;
        pid_t awaited = 0;
        bool awaitsThread = false;
        std::optional<TimePoint> deadline = std::nullopt;
        std::optional<Duration> coreWait = std::nullopt;
    };
    /// A sleep that is over, and whose end may yet turn out to have been a wait for a core.
    struct Woken {
        std::size_t entry = 0;
        SeenSleep sleep;
    };

    void add(TimePoint end, ThreadState state, StackId stack = noStack, pid_t awaited = 0);
    void endSlice(TimePoint time);
    void endSleep(TimePoint time);
    void fillShortSleeps();
    void settleWakeUp(Duration coreWait);
    [[nodiscard]] Duration lengthOf(std::size_t entry) const;

    std::vector<Entry> m_entries;
    TimePoint m_from;
    /// The end of the last slice, and what the thread has done since.
    TimePoint m_since;
    ThreadState m_state;
    std::optional<SeenSleep> m_sleep;
    std::optional<Woken> m_woken;
    bool m_hasEnded = false;
};

} // namespace stepscope::profiler
