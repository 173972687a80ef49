#include "grid.h"

#include "base/median.h"

#include <numeric>

namespace stepscope {

Grid Grid::of(std::span<const float> times, double intervalMs, double toleranceMs)
{
    Grid grid{.intervalMs = intervalMs};
    for (const double ms : times) {
        const double multiple = std::round(ms / intervalMs);
        if (multiple < 1 || multiple > mostMultiples || std::abs(ms - multiple * intervalMs) > toleranceMs)
            continue;
        grid.shares.at(static_cast<std::size_t>(multiple) - 1) += 1;
        grid.meansMs.at(static_cast<std::size_t>(multiple) - 1) += ms;
    }
    for (std::size_t i = 0; i < mostMultiples; ++i) {
        grid.meansMs.at(i) /= std::max(grid.shares.at(i), 1.0);
        grid.shares.at(i) /= static_cast<double>(std::max<std::size_t>(times.size(), 1));
    }
    return grid;
}

double Grid::share() const
{
    return std::reduce(shares.begin(), shares.end());
}

std::vector<int> Grid::multiplesWith(double leastShare) const
{
    std::vector<int> multiples;
    for (std::size_t i = 0; i < mostMultiples; ++i) {
        if (shares.at(i) >= leastShare)
            multiples.push_back(static_cast<int>(i + 1));
    }
    return multiples;
}

double Grid::error(double leastShare) const
{
    double most = 0;
    for (const int multiple : multiplesWith(leastShare))
        most = std::max(
            most, std::abs(meansMs.at(static_cast<std::size_t>(multiple) - 1) / (multiple * intervalMs) - 1));
    return most;
}

std::vector<float> sampleOfTimes(const Play& play)
{
    std::vector<FrameRange> ranges;
    for (const Play::PlayBlock& block : play.blocks) {
        if (!block.isErratic && !block.isHeldLower)
            ranges.push_back(block.frames);
    }
    return eachOf(spreadOver(ranges, mostGridSamples),
                  [&](std::size_t index) { return static_cast<float>(play.pacing.time(index)); });
}

void takeLongMultiples(Play& play, const Grid& grid, double floorMs, Finding& finding)
{
    constexpr double rareShare = 0.004;
    constexpr double slack = 0.25;
    const double ceilingMs = (grid.multiplesWith(rareShare).back() + slack) * grid.intervalMs;
    const auto isTaken = [&](double ms) { return ms > floorMs + slack * grid.intervalMs && ms < ceilingMs; };
    double costMs = 0;
    for (Play::PlayBlock& block : play.blocks) {
        if (block.isErratic || block.isHeldLower)
            continue;
        for (std::size_t index = block.frames.begin; const double ms : play.pacing.times(block.frames)) {
            if (isTaken(ms)) {
                costMs += ms - floorMs;
                finding.concerns(play.capture, {index, index + 1});
                block.isErratic = true;
            }
            ++index;
        }
        for (OwnedHitch& hitch : hitchesIn(play.hitches, block.frames)) {
            if (!hitch.owner && isTaken(toMs(hitch.delta)))
                hitch.owner = finding.kind;
        }
    }
    finding.cost = fromMs(costMs);
    finding.feltMs = costMs * weightOfJolt(grid.intervalMs);
}

} // namespace stepscope
