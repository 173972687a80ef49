#include "frame_walker.h"

namespace stepscope {

std::int64_t FrameWalker::weightOf(TimeSpan frame) const
{
    const std::int64_t weight = m_samples.weightOf(frame);
    if (weight == 0)
        return 0;
    // The thread that ends a frame is running then. A script's clock may be a little off.
    const std::chrono::milliseconds doubt(m_samples.period > Duration::zero() ? 2 : 8);
    bool isRunning = false;
    m_samples[m_samples.frameThread].forEach({frame.to - doubt, frame.to + doubt},
                                             [&](const ThreadSlice& slice, TimeSpan) {
                                                 isRunning = isRunning || slice.state == ThreadState::Running;
                                             });
    return isRunning ? weight : 0;
}

void FrameWalker::walk(TimeSpan frame, const Visitor& visit) const
{
    std::vector<Wait> waits;
    walk(m_samples.frameThread, frame, waits, visit);
}

Duration FrameWalker::walk(ThreadId thread, TimeSpan span, std::vector<Wait>& waits,
                           const Visitor& visit) const
{
    constexpr std::size_t longestChain = 3;
    Duration given{};
    Duration unsampled{};
    const auto give = [&](ThreadState state, StackId stack, Duration time) {
        given += time;
        if (time != Duration::zero())
            visit({thread, state, stack, time, waits});
    };
    m_samples[thread].forEach(span, [&](const ThreadSlice& slice, TimeSpan part) {
        if (slice.state == ThreadState::Running) {
            const Duration sampled = slice.isSample() ? m_samples.period : Duration::zero();
            unsampled += part.length() - sampled;
            give(slice.state, slice.stack, sampled);
            return;
        }
        Duration left = part.length();
        const auto waker = waits.size() < longestChain ? m_wakers.of(thread, slice, part.from) : std::nullopt;
        if (waker && std::ranges::count(waits, waker->thread, &Wait::waiter) == 0) {
            waits.push_back({thread, slice.stack, part, *waker});
            const Duration followed = walk(waker->thread, part, waits, visit);
            waits.pop_back();
            given += followed;
            left -= followed;
        }
        // A worker that waits for work, or whose sleep was not seen, explains nothing of the wait for it.
        const bool isIdle = slice.isSleep() && !waits.empty()
            && (slice.stack == noStack
                || (slice.state == ThreadState::AwaitingThread && waits.back().waker.isInferred));
        if (slice.state != ThreadState::Unknown && !isIdle)
            give(slice.state, slice.stack, left);
    });
    give(ThreadState::Running, noStack, unsampled);
    return given;
}

} // namespace stepscope
