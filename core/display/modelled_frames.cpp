#include "modelled_frames.h"

#include "base/strings.h"

namespace stepscope {

void recordPassage(const Passage& passage, const DisplaySetup& display, Frame& row)
{
    row.set(series::cpuDone, passage.submitted - passage.began);
    row.set(series::gpuDone, passage.finished - passage.began);
    row.set(series::gpuBusy,
            passage.gpuTime > Duration::zero() ? std::optional(passage.gpuTime) : std::nullopt);
    row.set(series::latency, passage.isShown ? std::optional(passage.left - passage.began) : std::nullopt);
    row.set(series::displayed, passage.sinceShown);
    if (!passage.isShown)
        row.tags.add(FrameTag::Undisplayed);
    row.set(series::modelledRefresh,
            display.refreshRate > 0 ? std::optional(display.refreshRate) : std::nullopt);
    row.set(series::modelledSync, static_cast<std::int64_t>(display.sync));
    row.set(series::modelledQueue, display.queue);
}

SystemFact modelledFact()
{
    std::vector<std::string> keys;
    keys.reserve(series::modelled.size());
    for (const SeriesId id : series::modelled)
        keys.emplace_back(knownSeries[indexOf(id)].key);
    return {.key = "modelled", .value = joined(keys, ", ") + " are modelled, not measured"};
}

std::optional<DisplayOptions> modelledDisplayAt(const Capture& capture, std::size_t index)
{
    const double sync = capture.value(series::modelledSync, index);
    const double queue = capture.value(series::modelledQueue, index);
    const double refreshRate = capture.value(series::modelledRefresh, index);
    const bool hasRefresh =
        refreshRate >= limits::minModelledRefreshRate && refreshRate <= limits::maxTargetFps;
    const bool isInRange =
        sync >= 0 && sync < std::ssize(enumWords<SyncMode>) && queue >= 1 && queue <= limits::maxQueue;
    if (!isInRange || (sync != 0 && !hasRefresh))
        return std::nullopt;
    return DisplayOptions{.refreshRate = hasRefresh ? std::optional(refreshRate) : std::nullopt,
                          .sync = static_cast<SyncMode>(sync),
                          .queue = static_cast<int>(queue)};
}

} // namespace stepscope
