#include "stack_sampler.h"

#include "base/errors.h"
#include "base/translate.h"
#include "call_joiner.h"
#include "processes.h"
#include "unwinder.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace stepscope {
namespace {

using namespace std::chrono_literals;

/// How often the deadlines are read when no frame is about to be late.
constexpr Duration longestRest = 4ms;
constexpr Duration shortestSampleGap = 1ms;
/// A stall is sampled ever more rarely, so that one of any length takes a few hundred samples.
constexpr int samplesPerStallSoFar = 24;
constexpr std::size_t mostWaitingSamples = 512;

/// Follows one process's deadlines.
class ProcessSampler {
public:
    ProcessSampler(const hook::FrameDeadline& slot, const HookSession::SampleHandlers& handlers, pid_t game)
        : m_slot(slot), m_handlers(handlers), m_game(game)
    {}

    /// Returns when it next needs a turn.
    TimePoint takeTurn(TimePoint now)
    {
        try {
            if (const pid_t process = m_slot.process; process != m_process)
                follow(process);
            return m_unwinder ? sampleIfLate(now) : TimePoint::max();
        } catch (const Error& error) {
            m_unwinder.reset();
            m_handlers.onProblem(Core::tr("Stacks are not sampled: {}.", error.what()));
            return TimePoint::max();
        }
    }

private:
    void follow(pid_t process)
    {
        m_process = process;
        m_samples.clear();
        if (!isOrDescendsFrom(process, m_game))
            throw Error(Core::tr("the program that was started has handed the game over to another"));
        m_unwinder.emplace(process);
        m_unwinder->refresh();
    }

    TimePoint sampleIfLate(TimePoint now)
    {
        const TimePoint lateAt = m_slot.lateAt;
        if (!m_samples.empty() && (lateAt != m_sampledLateAt || m_samples.size() == mostWaitingSamples))
            report(lateAt == m_sampledLateAt ? now : m_slot.lateWorkEnded.load());
        if (std::exchange(m_sampledLateAt, lateAt) != lateAt)
            m_nextSample = lateAt;
        if (now < m_nextSample)
            return m_nextSample;

        // The game's number may have gone to another process, if it died in the middle of a frame.
        std::optional<ThreadSnapshot> snapshot;
        if (isOrDescendsFrom(m_process, m_game))
            snapshot = snapshotThread(m_process, m_slot.thread);
        const std::size_t window = m_slot.window;
        if (snapshot && m_slot.lateAt.load() == lateAt) {
            m_samples.push_back(std::move(*snapshot));
            m_sampledWindow = window;
        }
        m_nextSample = Clock::now() + std::max(shortestSampleGap, (now - lateAt) / samplesPerStallSoFar);
        return m_nextSample;
    }

    void report(TimePoint end)
    {
        // If we were held up, `end` is that of a later frame.
        const TimePoint last = m_samples.back().time;
        if (end < last || end - last > 2 * longestRest + (last - m_sampledLateAt) / samplesPerStallSoFar)
            end = last;
        m_unwinder->refresh();
        CallJoiner joiner;
        for (const ThreadSnapshot& sample : m_samples)
            joiner.add(sample.time, m_unwinder->functionsIn(sample));
        m_samples.clear();
        std::vector<StackCall> calls = joiner.finish(end);
        for (StackCall& call : calls)
            call.window = m_sampledWindow;
        m_handlers.onCalls(m_process, std::move(calls));
    }

    const hook::FrameDeadline& m_slot;
    const HookSession::SampleHandlers& m_handlers;
    pid_t m_game;
    pid_t m_process = 0;
    /// Empty while there is no process that may be sampled.
    std::optional<Unwinder> m_unwinder;
    /// Tells the sampled frame from the next.
    TimePoint m_sampledLateAt;
    std::size_t m_sampledWindow = 0;
    TimePoint m_nextSample;
    std::vector<ThreadSnapshot> m_samples;
};

} // namespace

StackSampler::StackSampler(const std::string& deadlinesPath, HookSession::SampleHandlers handlers)
    : m_handlers(std::move(handlers)), m_file(QString::fromStdString(deadlinesPath))
{
    // Written out, so that a full disk is an error here and no fault in the game.
    constexpr auto size = static_cast<qsizetype>(sizeof(hook::FrameDeadlines));
    uchar* memory =
        m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && m_file.write(QByteArray(size, 0)) == size
        ? m_file.map(0, size)
        : nullptr;
    if (memory == nullptr)
        throw Error(Core::tr("cannot write {}: {}", deadlinesPath, m_file.errorString().toStdString()));
    m_deadlines = new (memory) hook::FrameDeadlines;
}

void StackSampler::start(pid_t game)
{
    m_thread = std::jthread([this, game](const std::stop_token& stop) { run(stop, game); });
}

void StackSampler::run(const std::stop_token& stop, pid_t game) const
{
    std::deque<ProcessSampler> samplers;
    for (const hook::FrameDeadline& slot : m_deadlines->slots)
        samplers.emplace_back(slot, m_handlers, game);
    while (!stop.stop_requested()) {
        TimePoint wakeTime = Clock::now() + longestRest;
        for (ProcessSampler& sampler : samplers)
            wakeTime = std::min(wakeTime, sampler.takeTurn(Clock::now()));
        std::this_thread::sleep_until(wakeTime);
    }
}

} // namespace stepscope
