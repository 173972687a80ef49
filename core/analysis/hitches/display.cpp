#include "display.h"

#include "base/median.h"
#include "model/hitch_rule.h"

namespace stepscope {

DisplayRole displayRoleOf(const Capture& capture, FrameRange range)
{
    if (capture.info.sampled || range.empty() || !capture.knows(series::displayed))
        return DisplayRole::Ignored;
    const double lengthMs = 1000 * capture.seconds(range);
    const double meanMs = lengthMs / static_cast<double>(range.size());
    // The first and last frames' intervals reach outside the range.
    if (std::abs(capture.total(series::displayed, range) - lengthMs) > 0.1 * lengthMs + 3 * meanMs)
        return DisplayRole::Ignored;

    constexpr std::size_t runFrames = 256;
    constexpr std::size_t mostRuns = 16;
    std::size_t presented = 0;
    std::size_t displayed = 0;
    std::ptrdiff_t even = 0;
    std::size_t bunched = 0;
    for (std::size_t begin = range.begin; begin < range.end;
         begin += std::max(runFrames, range.size() / mostRuns)) {
        const FrameRange run{begin, std::min(begin + runFrames, range.end)};
        std::vector<double> shown;
        capture.forEachValue(series::displayed, run, [&](double ms) { shown.push_back(ms); });
        const double usualMs = medianOf(shown);
        displayed += shown.size();
        even += std::ranges::count_if(shown, [&](double ms) { return std::abs(ms - usualMs) < usualMs / 4; });
        capture.forEachDelta(run, [&](Duration delta) {
            ++presented;
            bunched += toMs(delta) < 0.4 * usualMs ? 1U : 0U;
        });
    }
    // Presents also outrun the display when most frames are never shown, which is no frame generation.
    const bool showsNearlyAll = displayed * 10 >= presented * 9;
    const bool isDisplayEven = static_cast<std::size_t>(even) * 5 >= displayed * 4;
    constexpr std::size_t fewestFrames = 30;
    const bool presentsBunch = presented >= fewestFrames && bunched * 3 >= presented;
    return showsNearlyAll && isDisplayEven && presentsBunch ? DisplayRole::InsteadOfPresents
                                                            : DisplayRole::BesidePresents;
}

std::optional<double> evenDisplayAround(const Capture& capture, std::size_t index)
{
    constexpr double mostGrowth = 1.3;
    FrameRange near{index - std::min(index, deepestQueue),
                    std::min(index + 1 + deepestQueue, capture.size())};
    // A later hitch accounts for what the display does then.
    for (std::size_t later = index + 2; later < near.end; ++later)
        near.end = usualIfHitch(capture, later) ? later : near.end;
    std::vector<double> shown;
    capture.forEachValue(series::displayed, near, [&](double ms) { shown.push_back(ms); });
    if (shown.size() < 2)
        return std::nullopt;
    const double longest = std::ranges::max(shown);
    // Frames that are never shown raise the usual interval, which would hide a gap.
    constexpr double mostGrowthAmongUnshown = 1.1;
    const double growth = shown.size() < near.size() ? mostGrowthAmongUnshown : mostGrowth;
    shown.clear();
    capture.forEachValue(series::displayed, usualSide(capture, index).frames,
                         [&](double ms) { shown.push_back(ms); });
    return longest <= growth * medianOf(std::move(shown)) ? std::optional(longest) : std::nullopt;
}

} // namespace stepscope
