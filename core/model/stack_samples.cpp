#include "stack_samples.h"

namespace stepscope {

std::size_t StackSamples::sliceCount() const
{
    std::size_t count = 0;
    for (const SampledThread& thread : threads)
        count += thread.slices.size();
    return count;
}

std::int64_t StackSamples::weightOf(TimeSpan frame) const
{
    if (static_cast<std::size_t>(frameThread) >= threads.size())
        return 0;
    std::int64_t weight = 1;
    if (frame.to <= thinnedUntil) {
        const auto kept = std::ranges::lower_bound(*keptFrames, frame.to, {}, &KeptFrame::end);
        if (kept == keptFrames->end() || kept->end != frame.to)
            return 0;
        weight = kept->weight;
    }
    Duration unknown = frame.length();
    (*this)[frameThread].forEach(frame, [&](const ThreadSlice& slice, TimeSpan part) {
        unknown -= slice.state == ThreadState::Unknown ? Duration::zero() : part.length();
    });
    return unknown <= frame.length() / 10 ? weight : 0;
}

void StackSamples::append(const SliceRun& run)
{
    SampledThread::Slices& slices = threads[static_cast<std::size_t>(run.thread)].slices;
    if (slices.empty() || slices.back().end < run.from)
        slices.append({.end = run.from});
    for (const ThreadSlice& slice : run.slices) {
        if (slice.end > slices.back().end)
            slices.append(slice);
    }
}

void StackSamples::dropBefore(Duration time)
{
    for (SampledThread& thread : threads)
        thread.slices.dropBlocksBefore([time](const ThreadSlice& slice) { return slice.end <= time; });
}

} // namespace stepscope
