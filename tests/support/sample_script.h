#pragma once

#include "model/capture.h"

#include <QString>

#include <map>

namespace stepscope::test {

/// Writes what a game's threads did, as the profiler would have seen it. Each thread has its own clock, and
/// the first ends the frames. A stack is "main;update:12;<usleep": a line may follow a colon, and a function
/// of the system has "<" in front.
class SampleScript {
public:
    static constexpr Duration period = std::chrono::milliseconds(1);

    explicit SampleScript(const std::vector<std::string>& threads);

    [[nodiscard]] Duration now(std::size_t thread = 0) const { return m_threads[thread].now; }
    /// With an empty stack it is in the kernel, and gives no samples.
    void run(std::size_t thread, const QString& stack, Duration length);
    void sleep(std::size_t thread, const QString& stack, Duration length,
               ThreadState state = ThreadState::Asleep);
    /// Until another thread wakes it at that time.
    void await(std::size_t thread, const QString& stack, Duration until, ThreadId owner = noThread);
    void endFrame();

    Capture capture;

private:
    struct Thread {
        Duration now{};
        Duration sinceSample{};
    };

    [[nodiscard]] StackId idOf(const QString& stack);
    void add(std::size_t thread, ThreadSlice slice);

    std::vector<Thread> m_threads;
    std::map<QString, FunctionId> m_functions;
    std::map<QString, StackId> m_stacks;
};

} // namespace stepscope::test
