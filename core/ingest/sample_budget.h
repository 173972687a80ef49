#pragma once

#include "model/capture.h"

namespace stepscope {

/// Holds a growing capture's stack samples to a number of bytes. Of its older ordinary frames only one in
/// every few keeps its samples, and stands for the others. A hitch keeps its own and those of the frames that
/// it is judged by, the oldest hitch first, until those fill a third of the budget.
class SampleBudget {
public:
    explicit SampleBudget(std::size_t bytes) : m_mostSlices(bytes / sizeof(ThreadSlice)) {}

    /// It costs nothing until the budget is passed.
    void enforce(Capture& capture);

private:
    void keepHitches(const Capture& capture, FrameRange range);
    [[nodiscard]] std::vector<StackSamples::KeptFrame> framesToKeep(const Capture& capture,
                                                                    std::size_t end) const;

    std::size_t m_mostSlices;
    /// How many frames an ordinary one that is kept stands for.
    std::int64_t m_stride = 4;
    /// In order of time.
    std::vector<TimeSpan> m_aroundHitches;
    std::size_t m_slicesOfHitches = 0;
    /// Thinning waits for this many slices, which is more than the budget only if the last try freed too few.
    std::size_t m_nextTry = 0;
};

} // namespace stepscope
