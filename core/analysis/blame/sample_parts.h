#pragma once

#include "analysis/profile/frame_walker.h"
#include "function_times.h"
#include "model/capture.h"

#include <unordered_set>

namespace stepscope {

/// Reads the functions that frames ran on their own thread, and those on other threads that they waited for.
/// It borrows the capture.
class SampleParts {
public:
    explicit SampleParts(const Capture& capture)
        : m_capture(capture), m_samples(capture.samples), m_walker(m_samples)
    {}

    /// Their mean, because one frame has too few samples of most functions for a median.
    [[nodiscard]] FunctionTimes of(std::span<const std::size_t> frames) const;

private:
    /// Where some time was spent.
    struct Place {
        ThreadId thread{};
        StackId stack = noStack;
        bool isAsleep = false;
        /// Where the frame's thread waited for it, if it is on another.
        std::optional<StackId> waitedIn = std::nullopt;
        bool isWaitInferred = false;
        /// The driver's thread that ran meanwhile.
        ThreadId driver = noThread;

        friend auto operator<=>(const Place&, const Place&) = default;
    };
    /// What is true of functions throughout the capture.
    struct Roles {
        /// They hold nearly all that their thread does, as `main` does, so they explain nothing.
        std::unordered_set<FunctionId> outer;
        std::unordered_set<FunctionId> shared;
    };

    [[nodiscard]] Place placeOf(const FrameWalker::Share& share) const;
    [[nodiscard]] std::optional<FunctionId> presentCallIn(StackId stack) const;
    [[nodiscard]] ZoneCategory categoryOf(FunctionId id) const;
    [[nodiscard]] Part describe(const Place& place, FunctionId id, ZoneCategory category) const;
    void add(const Place& place, Duration time, FunctionTimes& times) const;
    [[nodiscard]] const Roles& roles() const;

    const Capture& m_capture;
    const StackSamples& m_samples;
    FrameWalker m_walker;
    mutable std::optional<Roles> m_roles;
    mutable std::unordered_map<FunctionId, ZoneCategory> m_categories;
};

} // namespace stepscope
