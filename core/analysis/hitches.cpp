#include "hitches.h"

#include "capture/median.h"
#include "capture/names.h"
#include "capture/text/numbers.h"
#include "capture/text/prose.h"

#include <algorithm>

namespace stepscope {
namespace {

constexpr std::size_t neighbours = 15;

bool standsOut(Duration delta, Duration usual)
{
    return delta >= usual + std::max<Duration>(usual / 2, std::chrono::milliseconds(4));
}

FrameRange framesBefore(std::size_t index)
{
    return {index - std::min(index, neighbours), index};
}

Duration medianDelta(const Capture& capture, FrameRange range)
{
    std::vector<std::int64_t> deltas;
    deltas.reserve(range.size());
    capture.forEachValue(FrameChunk::Field::Delta, range, [&](std::int64_t delta) {
        if (delta > 0)
            deltas.push_back(delta);
    });
    return Duration(medianOf(std::move(deltas)));
}

void findCause(const Capture& capture, Hitch& hitch)
{
    // Zero-length frames share a time, so step back to this one.
    std::size_t index = capture.firstAfter(hitch.time) - 1;
    while (index > 0 && capture.number(index) > hitch.frame)
        --index;
    const Costs costs = capture.costsExplaining(index);
    for (const Cost phase : allCosts) {
        const auto spent = costs[static_cast<std::size_t>(phase)];
        if (!spent)
            continue;
        std::vector<Duration> usualCosts;
        capture.forEach(framesBefore(index - 1), [&](const Frame& frame) {
            usualCosts.push_back(frame.cost(phase).value_or(Duration::zero()));
        });
        const Duration growth = *spent - medianOf(usualCosts);
        if (growth > std::max(hitch.growth, (hitch.delta - hitch.usual) / 4)) {
            hitch.cause = phase;
            hitch.growth = growth;
        }
    }
}

} // namespace

std::vector<Hitch> findHitches(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    constexpr std::size_t blockFrames = 64;
    std::vector<Hitch> hitches;
    for (std::size_t begin = range.begin; begin < range.end; begin += blockFrames) {
        throwIfStopped(stop);
        // The index rules out most blocks without a look at their frames.
        const std::size_t end = std::min(begin + blockFrames, range.end);
        const MinMax around =
            capture.extremes({framesBefore(begin).begin, std::min(end + neighbours, capture.size())}).delta;
        if (around.empty() || !standsOut(Duration(around.max), Duration(around.min)))
            continue;
        for (std::size_t i = begin; i < end; ++i) {
            const Duration delta = capture.delta(i);
            if (!standsOut(delta, Duration(around.min)))
                continue;
            const Duration before = medianDelta(capture, framesBefore(i));
            if (!standsOut(delta, before))
                continue;
            // The slower side, so that a change of frame rate is no hitch.
            const Duration usual =
                std::max(before, medianDelta(capture, {i + 1, std::min(i + 1 + neighbours, capture.size())}));
            if (usual > Duration::zero() && standsOut(delta, usual))
                hitches.push_back(
                    {.frame = capture.number(i), .time = capture.time(i), .delta = delta, .usual = usual});
        }
    }
    return hitches;
}

WorstHitches worstHitches(const Capture& capture, FrameRange range, std::size_t mostListed,
                          const std::stop_token& stop)
{
    WorstHitches worst{.listed = findHitches(capture, range, stop)};
    worst.total = worst.listed.size();
    std::ranges::stable_sort(worst.listed, std::greater(), &Hitch::delta);
    worst.listed.resize(std::min(worst.total, mostListed));
    for (Hitch& hitch : worst.listed)
        findCause(capture, hitch);
    return worst;
}

std::string describeCause(const Hitch& hitch)
{
    if (!hitch.cause)
        return {};
    return Prose::tr("{} grew by {}", nameOf(*hitch.cause), formatDuration(hitch.growth));
}

} // namespace stepscope
