#include "hitch_rule.h"

#include <algorithm>
#include <ranges>

namespace stepscope {
namespace {

Neighbours neighboursIn(const Capture& capture, FrameRange frames)
{
    std::array<Duration, hitchNeighbours> deltas{};
    auto last = deltas.begin();
    for (std::size_t i = frames.begin; i < frames.end; ++i) {
        if (countsAsUsual(capture, i))
            *last++ = capture.delta(i);
    }
    const auto middle = deltas.begin() + (last - deltas.begin()) / 2;
    std::nth_element(deltas.begin(), middle, last);
    return {frames, *middle};
}

Neighbours sideBefore(const Capture& capture, std::size_t index)
{
    // A capture's first two frames are often slow themselves, and too few to say what is usual.
    const bool hasTooFew = index <= hitchNeighbours && capture.size() > hitchNeighbours
        && std::ranges::count_if(std::views::iota(std::size_t(0), index),
                                 [&](std::size_t i) { return mayBeHitch(capture, i); })
            < 3;
    return neighboursIn(capture, {hasTooFew ? index : index - std::min(index, hitchNeighbours), index});
}

Neighbours slowerSide(const Capture& capture, std::size_t index, const Neighbours& before)
{
    const Neighbours after =
        neighboursIn(capture, {index + 1, std::min(index + 1 + hitchNeighbours, capture.size())});
    return after.medianDelta > before.medianDelta ? after : before;
}

} // namespace

Neighbours usualSide(const Capture& capture, std::size_t index)
{
    return slowerSide(capture, index, sideBefore(capture, index));
}

std::optional<Duration> usualIfHitch(const Capture& capture, std::size_t index)
{
    const Duration delta = capture.delta(index);
    const Neighbours before = sideBefore(capture, index);
    if (!standsOut(delta, before.medianDelta) || !mayBeHitch(capture, index))
        return std::nullopt;
    const Duration usual = slowerSide(capture, index, before).medianDelta;
    return usual > Duration::zero() && standsOut(delta, usual) ? std::optional(usual) : std::nullopt;
}

} // namespace stepscope
