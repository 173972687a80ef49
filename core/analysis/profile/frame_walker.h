#pragma once

#include "wakers.h"

#include <functional>

namespace stepscope {

/// Divides a frame's time among what its thread did, and what the threads that it waited for did meanwhile.
/// It borrows the samples, and belongs to one thread.
class FrameWalker {
public:
    /// A sleep that has been followed to another thread.
    struct Wait {
        ThreadId waiter{};
        StackId stack = noStack;
        TimeSpan span{};
        Waker waker{};
    };
    struct Share {
        ThreadId thread{};
        ThreadState state{};
        /// Running time without one is what the samples leave over. It may be a little under zero.
        StackId stack = noStack;
        Duration time{};
        /// From the frame's thread to this one.
        std::span<const Wait> waits{};
    };
    using Visitor = std::function<void(const Share&)>;

    explicit FrameWalker(const StackSamples& samples)
        : m_samples(samples), m_stacks(samples.tables), m_wakers(samples, m_stacks)
    {}
    FrameWalker(const FrameWalker&) = delete;
    FrameWalker& operator=(const FrameWalker&) = delete;

    /// As `StackSamples::weightOf`, but zero for a frame that another thread ran, as one may while a game
    /// loads.
    [[nodiscard]] std::int64_t weightOf(TimeSpan frame) const;
    void walk(TimeSpan frame, const Visitor& visit) const;

    [[nodiscard]] const StackReader& stacks() const { return m_stacks; }
    [[nodiscard]] const Wakers& wakers() const { return m_wakers; }

private:
    /// Returns the time that it has given out.
    Duration walk(ThreadId thread, TimeSpan span, std::vector<Wait>& waits, const Visitor& visit) const;

    const StackSamples& m_samples;
    StackReader m_stacks;
    Wakers m_wakers;
};

} // namespace stepscope
