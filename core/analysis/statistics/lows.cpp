#include "lows.h"

#include "base/strings.h"
#include "base/translate.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stepscope {
namespace {

double shareOf(std::int64_t oneIn)
{
    return 1 / static_cast<double>(oneIn);
}

std::int64_t roundedUpCount(const Distribution& frames, std::int64_t oneIn)
{
    return (frames.count() + oneIn - 1) / oneIn;
}

double fpsOfSlowest(const Distribution& frames, std::int64_t count)
{
    return 1000 * static_cast<double>(count) / frames.slowestFrames(count).totalMs;
}

/// A type 8 percentile, counted from the slow end, of `measure` applied to frame times.
template <typename Measure>
double type8(const Distribution& frames, std::int64_t oneIn, Measure measure)
{
    const double position = (static_cast<double>(frames.count()) + 1.0 / 3) * shareOf(oneIn) + 1.0 / 3;
    const auto rank = static_cast<std::int64_t>(position);
    return std::lerp(measure(frames.slowest(rank - 1)), measure(frames.slowest(rank)),
                     position - std::floor(position));
}

using Frames = const Distribution&;

} // namespace

std::span<const LowDefinition> lowDefinitions()
{
    static const std::array<LowDefinition, 8> definitions{{
        {"frameview", "FrameView", Core::tr("1000 / the mean time of the slowest floor(pn) + 1 frames"),
         [](Frames frames, std::int64_t oneIn) { return fpsOfSlowest(frames, frames.count() / oneIn + 1); }},
        {"presentmon", "PresentMon", Core::tr("1000 / the frame time at percentile 1 - p (type 7)"),
         [](Frames frames, std::int64_t oneIn) { return 1000 / frames.percentile(1 - shareOf(oneIn)); }},
        {"capframex_percentile", Core::tr("CapFrameX percentile"),
         Core::tr("Percentile p (type 8) of each frame's FPS"),
         [](Frames frames, std::int64_t oneIn) {
             return type8(frames, oneIn, [](double ms) { return 1000 / ms; });
         }},
        {"capframex_average", Core::tr("CapFrameX average"),
         Core::tr("1000 / the mean of the frame times at or above percentile 1 - p (type 8)"),
         [](Frames frames, std::int64_t oneIn) {
             return fpsOfSlowest(frames, frames.countAtOrAbove(type8(frames, oneIn, std::identity())));
         }},
        {"capframex_integral", Core::tr("CapFrameX integral"),
         Core::tr("1000 / the frame with which the slowest frames reach p of all time"),
         [](Frames frames, std::int64_t oneIn) { return 1000 / frames.reachingShareOfTime(shareOf(oneIn)); }},
        {"mangohud_0_6", "MangoHud 0.6", Core::tr("The mean FPS of the slowest ceil(pn) frames"),
         [](Frames frames, std::int64_t oneIn) {
             const std::int64_t count = roundedUpCount(frames, oneIn);
             return frames.slowestFrames(count).fpsSum / static_cast<double>(count);
         }},
        {"mangohud_0_7", "MangoHud 0.7", Core::tr("1000 / the mean time of the slowest ceil(pn) frames"),
         [](Frames frames, std::int64_t oneIn) {
             return fpsOfSlowest(frames, roundedUpCount(frames, oneIn));
         }},
        {"mangohud_0_8", "MangoHud 0.8", Core::tr("1000 / one frame: the floor(pn)-th slowest"),
         [](Frames frames, std::int64_t oneIn) { return 1000 / frames.slowest(frames.count() / oneIn - 1); }},
    }};
    return definitions;
}

std::string LowDefinition::onePercentKey() const
{
    return keyOf({"low_1pct", std::string(key)});
}

bool LowChoice::shows(const Metric& metric) const
{
    return showsAll || metric.lowDefinition.empty() || metric.lowDefinition == definition->key;
}

std::optional<LowChoice> lowChoiceNamed(std::string_view name)
{
    for (const LowDefinition& low : lowDefinitions()) {
        if (equalIgnoringCase(name, low.key))
            return LowChoice{.definition = &low};
    }
    return equalIgnoringCase(name, "all") ? std::optional(LowChoice{.showsAll = true}) : std::nullopt;
}

std::string lowChoiceNames()
{
    std::string names;
    for (const LowDefinition& low : lowDefinitions())
        names.append(low.key).append(", ");
    return names + "all";
}

double stutterTimePercent(const Capture& capture, FrameRange range, const Distribution& frames)
{
    const double meanMs = frames.totalMs() / static_cast<double>(frames.count());
    std::vector<std::int64_t> window(
        static_cast<std::size_t>(std::max(1.0, std::nearbyint(10 * std::sqrt(meanMs)))));
    std::size_t next = 0;
    std::int64_t filled = 0;
    std::int64_t windowSum = 0;
    std::int64_t previous = 0;
    double stutterNanoseconds = 0;
    forEachBusyDelta(capture, range, [&](Duration frame) {
        const std::int64_t delta = frame.count();
        if (delta <= 0)
            return;
        // A spike enters the average as the frame before it, so that it cannot hide itself.
        const std::int64_t tamed = previous > 0 && delta > 3 * previous ? previous : delta;
        previous = delta;
        windowSum += tamed - std::exchange(window[next], tamed);
        next = next + 1 == window.size() ? 0 : next + 1;
        filled = std::min<std::int64_t>(filled + 1, std::ssize(window));
        if (static_cast<double>(delta) * static_cast<double>(filled) > 2.5 * static_cast<double>(windowSum))
            stutterNanoseconds += static_cast<double>(delta);
    });
    return 100 * stutterNanoseconds / 1e6 / frames.totalMs();
}

} // namespace stepscope
