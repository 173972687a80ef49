#include "hitches.h"

#include "base/median.h"
#include "display.h"
#include "model/hitch_rule.h"

#include <algorithm>

namespace stepscope {
namespace {

/// The index rules out most blocks of this size without a look at their frames.
constexpr std::size_t hitchSearchFrames = 64;

FrameRange withNeighbours(const Capture& capture, FrameRange range)
{
    return {range.begin - std::min(range.begin, hitchNeighbours),
            std::min(range.end + hitchNeighbours, capture.size())};
}

Hitch hitchAt(const Capture& capture, std::size_t index, Duration length, Duration usual)
{
    return {.index = index,
            .frame = capture.number(index),
            .time = capture.time(index),
            .delta = length,
            .usual = usual};
}

void addPresented(const Capture& capture, FrameRange block, std::vector<Hitch>& hitches)
{
    const MinMax around = capture.extremes(withNeighbours(capture, block)).delta;
    if (around.empty() || !standsOut(Duration(around.max), Duration(around.min)))
        return;
    for (std::size_t i = block.begin; i < block.end; ++i) {
        const Duration delta = capture.delta(i);
        if (!standsOut(delta, Duration(around.min)))
            continue;
        if (const auto usual = usualIfHitch(capture, i))
            hitches.push_back(hitchAt(capture, i, delta, *usual));
    }
}

Duration medianOnDisplay(const Capture& capture, FrameRange range)
{
    std::vector<double> intervals;
    capture.forEachValue(series::displayed, range, [&](double ms) { intervals.push_back(ms); });
    if (intervals.size() < 3)
        return {};
    return Frame::valueAs<Duration>(medianOf(std::move(intervals))).value_or(Duration::zero());
}

/// A frame may reach the display a few presents after the one that was slow, and a late frame holds up a
/// later present once the queue is full.
bool echoesPresent(const Capture& capture, std::size_t index)
{
    for (std::size_t i = index - std::min(index, deepestQueue);
         i < std::min(index + 1 + deepestQueue, capture.size()); ++i) {
        if (usualIfHitch(capture, i))
            return true;
    }
    return false;
}

void addDisplayed(const Capture& capture, FrameRange block, DisplayRole role, std::vector<Hitch>& hitches)
{
    const FrameRange wider = withNeighbours(capture, block);
    const ValueRange around = capture.range(series::displayed, wider);
    const auto timeOf = [](double ms) { return Frame::valueAs<Duration>(ms).value_or(Duration::zero()); };
    if (around.empty() || !standsOut(timeOf(around.max), timeOf(around.min)))
        return;
    for (std::size_t i = block.begin; i < block.end; ++i) {
        const Duration interval = timeOf(capture.value(series::displayed, i));
        if (!standsOut(interval, timeOf(around.min)) || !mayBeHitch(capture, i))
            continue;
        const FrameRange near = withNeighbours(capture, {i, i + 1});
        Duration usual =
            std::max(medianOnDisplay(capture, {near.begin, i}), medianOnDisplay(capture, {i + 1, near.end}));
        if (usual == Duration::zero() || !standsOut(interval, usual))
            continue;
        // At 80 FPS on a 120 Hz display, every other frame stays for two refreshes. That is no hitch.
        const Duration mean = (capture.time(near.end - 1) - capture.span(near.begin).from - interval)
            / static_cast<std::int64_t>(near.size() - 1);
        if (role == DisplayRole::BesidePresents && (!standsOut(interval, mean) || echoesPresent(capture, i)))
            continue;
        hitches.push_back(hitchAt(capture, i, interval, usual));
        hitches.back().isOnDisplay = true;
        hitches.back().isAmongBunches = role == DisplayRole::InsteadOfPresents;
    }
}

} // namespace

std::vector<Hitch> findHitches(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    std::vector<Hitch> hitches;
    if (capture.info.sampled)
        return hitches;
    const DisplayRole display = displayRoleOf(capture, capture.all());
    for (std::size_t begin = range.begin; begin < range.end; begin += hitchSearchFrames) {
        throwIfStopped(stop);
        const FrameRange block{begin, std::min(begin + hitchSearchFrames, range.end)};
        const auto first = std::ssize(hitches);
        if (display != DisplayRole::InsteadOfPresents)
            addPresented(capture, block, hitches);
        if (display != DisplayRole::Ignored)
            addDisplayed(capture, block, display, hitches);
        std::ranges::sort(hitches.begin() + first, hitches.end(), {}, &Hitch::index);
    }
    return hitches;
}

} // namespace stepscope
