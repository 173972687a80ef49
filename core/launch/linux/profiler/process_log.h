#pragma once

#include "address_space.h"
#include "launch/profiler.h"
#include "thread_log.h"

namespace stepscope::profiler {

/// Turns one process's events, which come in order of time, into samples.
class ProcessLog {
public:
    ProcessLog(CodeLibrary& library, pid_t process);

    void inherit(const ProcessLog& parent);
    void add(const Event& event);
    /// Some of its events may have been lost.
    void loseTrack();
    void endThreads(TimePoint time);
    [[nodiscard]] bool hasThreads() const { return !m_threads.empty(); }

    /// Adds what has settled since the last call.
    void take(SampleBatch& batch);

private:
    struct Thread {
        ThreadLog log;
        /// As the game sees it.
        pid_t innerId = 0;
        /// Empty while it has only the name of its program.
        std::string name{};
        std::optional<ThreadId> lane = std::nullopt;
        bool hasEnded = false;
        bool wasEndTold = false;
    };
    struct Lane {
        ProcessSamples::Thread about;
        bool isNamed = false;
        /// When its thread ended.
        TimePoint freeFrom{};
    };

    [[nodiscard]] Thread& threadOf(const Event& event);
    [[nodiscard]] StackId stackOf(const StackCopy& stack, bool isInKernel);
    /// `noThread` past the limit.
    [[nodiscard]] ThreadId laneOf(Thread& thread, TimePoint from);

    CodeLibrary& m_library;
    pid_t m_process;
    pid_t m_innerId;
    std::string m_program;
    std::optional<AddressSpace> m_code;
    TimePoint m_nextMappingsRead;
    std::map<pid_t, Thread> m_threads;
    std::vector<Lane> m_lanes;
    std::vector<StackTable::Call> m_calls;
    std::int64_t m_lost = 0;
};

} // namespace stepscope::profiler
