#include "sample_budget.h"

#include "model/hitch_rule.h"

#include <random>

namespace stepscope {
namespace {

/// The slices that touch none of `kept`, and end by `until`, become one slice of an unknown state.
void keepOnly(SampledThread& thread, std::span<const TimeSpan> kept, Duration until)
{
    SampledThread::Slices thinned;
    Duration begin = allTime.from;
    for (auto slice = thread.slices.first(); !slice.atEnd(); begin = slice->end, ++slice) {
        while (!kept.empty() && kept.front().to <= begin)
            kept = kept.subspan(1);
        if (slice->end <= until && (kept.empty() || kept.front().from >= slice->end))
            continue;
        if (thinned.empty() || thinned.back().end < begin)
            thinned.append({.end = begin});
        thinned.append(*slice);
    }
    thread.slices = std::move(thinned);
}

} // namespace

void SampleBudget::enforce(Capture& capture)
{
    StackSamples& samples = capture.samples;
    if (samples.sliceCount() <= std::max(m_mostSlices, m_nextTry))
        return;
    // A frame is known to be ordinary only once the frames after it have come, with their samples.
    const std::size_t first = capture.firstAfter(samples.thinnedUntil);
    const std::size_t newest = std::max((capture.size() - first) / 8, 2 * hitchNeighbours);
    if (capture.size() > first + newest) {
        const std::size_t end = capture.size() - newest;
        keepHitches(capture, {first, end + hitchNeighbours});
        samples.keptFrames.edit() = framesToKeep(capture, end);
        samples.thinnedUntil = capture.time(end - 1);
        std::vector<TimeSpan> spans;
        for (const StackSamples::KeptFrame& frame : *samples.keptFrames)
            spans.push_back(capture.span(capture.firstAfter(frame.end - Duration(1))));
        for (SampledThread& thread : samples.threads)
            keepOnly(thread, spans, samples.thinnedUntil);
        m_stride *= samples.sliceCount() > m_mostSlices / 3 * 2 ? 2 : 1;
    }
    m_nextTry = samples.sliceCount() + m_mostSlices / 16;
}

void SampleBudget::keepHitches(const Capture& capture, FrameRange range)
{
    for (std::size_t index = range.begin; index < range.end; ++index) {
        if (m_slicesOfHitches > m_mostSlices / 3 || !usualIfHitch(capture, index))
            continue;
        TimeSpan around{capture.span(index - std::min(index, hitchNeighbours)).from,
                        capture.time(std::min(index + hitchNeighbours, capture.size() - 1))};
        around.from =
            std::max(around.from, m_aroundHitches.empty() ? allTime.from : m_aroundHitches.back().to);
        if (around.from >= around.to)
            continue;
        m_aroundHitches.push_back(around);
        for (const SampledThread& thread : capture.samples.threads)
            thread.forEach(around, [this](const ThreadSlice&, TimeSpan) { ++m_slicesOfHitches; });
    }
}

std::vector<StackSamples::KeptFrame> SampleBudget::framesToKeep(const Capture& capture, std::size_t end) const
{
    std::vector<StackSamples::KeptFrame> kept;
    // Not every nth frame, which could keep step with something in the game.
    std::minstd_rand chance(static_cast<std::minstd_rand::result_type>(end));
    StackSamples::KeptFrame group{.weight = 0};
    const auto endGroup = [&] {
        if (group.weight > 0)
            kept.push_back(std::exchange(group, {.weight = 0}));
    };
    auto hitch = m_aroundHitches.begin();
    for (std::size_t index = 0; index < end; ++index) {
        const TimeSpan frame = capture.span(index);
        const std::int64_t weight = frame.from < frame.to ? capture.samples.weightOf(frame) : 0;
        if (weight == 0)
            continue;
        while (hitch != m_aroundHitches.end() && hitch->to < frame.to)
            ++hitch;
        if (hitch != m_aroundHitches.end() && hitch->from < frame.to) {
            kept.push_back({frame.to, weight});
            continue;
        }
        group.weight += weight;
        if (static_cast<std::int64_t>(chance()) % group.weight < weight)
            group.end = frame.to;
        if (group.weight >= m_stride)
            endGroup();
    }
    endGroup();
    std::ranges::sort(kept, {}, &StackSamples::KeptFrame::end);
    return kept;
}

} // namespace stepscope
