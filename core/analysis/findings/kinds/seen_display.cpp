#include "seen_display.h"

#include "base/median.h"
#include "base/numbers.h"
#include "display/modelled_frames.h"
#include "engines/frame_work.h"
#include "grid.h"

namespace stepscope {
namespace {

constexpr std::size_t framesToReadLatency = 600;
/// A frame that is shown this soon after the GPU's end has not waited for the display.
constexpr double atOnceMs = 0.5;

double shareOf(std::span<const double> values, const auto& holds)
{
    return static_cast<double>(std::ranges::count_if(values, holds))
        / static_cast<double>(std::max<std::size_t>(values.size(), 1));
}

bool isNearMultiple(double ms, double refreshMs)
{
    constexpr double mostMs = 0.6;
    return std::abs(std::remainder(ms, refreshMs)) <= std::min(refreshMs / 8, mostMs) && ms > refreshMs / 2;
}

/// From the intervals that lie on its multiples.
double refined(std::span<const double> intervals, double refreshMs)
{
    double total = 0;
    double refreshes = 0;
    for (const double ms : intervals) {
        if (isNearMultiple(ms, refreshMs)) {
            total += ms;
            refreshes += std::round(ms / refreshMs);
        }
    }
    return refreshes > 0 ? total / refreshes : refreshMs;
}

/// As a display's maker would give it.
double nominalRate(double refreshMs)
{
    constexpr double wholeSlack = 0.0004;
    const double hertz = 1000 / refreshMs;
    return std::abs(std::round(hertz) / hertz - 1) < wholeSlack ? std::round(hertz)
                                                                : std::round(hertz * 100) / 100;
}

/// A game's own rhythms and a coarse timer make grids too, but seldom at one of these rates.
bool isCommonRefresh(double refreshMs)
{
    return std::ranges::any_of(
        std::array{50, 60, 72, 75, 85, 90, 100, 120, 144, 165, 170, 175, 180, 240, 360},
        [&](double hertz) { return std::abs(refreshMs * hertz / 1000 - 1) < 0.004; });
}

/// The longest interval between whose neighbouring multiples the frames go to and fro. One level alone
/// proves nothing, as a cap would give it too.
std::optional<double> gridAmong(std::span<const double> intervals, double usualMs, int mostRefreshes)
{
    constexpr double shortestRefreshMs = 1.9;
    constexpr double longestRefreshMs = 43;
    constexpr int fewestSwitches = 8;
    for (int refreshes = 1; refreshes <= mostRefreshes; ++refreshes) {
        const double refreshMs = refined(intervals, usualMs / refreshes);
        std::vector<double> others;
        int switches = 0;
        for (bool wasUsual = true; const double ms : intervals) {
            const double away = std::abs(std::round(ms / refreshMs) - refreshes);
            switches += wasUsual && away == 1 && isNearMultiple(ms, refreshMs) ? 1 : 0;
            wasUsual = away == 0;
            if (away > 0)
                others.push_back(ms);
        }
        const auto isOnGrid = [&](double ms) { return isNearMultiple(ms, refreshMs); };
        if (refreshMs >= shortestRefreshMs && refreshMs <= longestRefreshMs && switches >= fewestSwitches
            && shareOf(intervals, isOnGrid) >= 0.85 && shareOf(others, isOnGrid) >= 0.75)
            return refreshMs;
    }
    return std::nullopt;
}

/// Frames that were never shown though the display kept its pace, and so had no refresh to spare.
bool dropsAtFullPace(const Play& play, double usualMs)
{
    int drops = 0;
    for (const Block& block : play.blocks) {
        if (play.capture.count(FrameTag::Undisplayed, block.frames) == 0)
            continue;
        const ValueRange shown = play.capture.range(series::displayed, block.frames);
        drops += shown.min > 0.75 * usualMs && block.level < 1.01 * usualMs ? 1 : 0;
    }
    return drops >= 2;
}

/// From the GPU's end until the frame was shown.
std::optional<double> displayWaitAt(const Capture& capture, std::optional<SeriesId> untilFinished,
                                    std::size_t frame)
{
    const double wait =
        capture.value(series::latency, frame) - capture.value(untilFinished.value_or(series::gpuDone), frame);
    return std::isnan(wait) ? std::nullopt : std::optional(wait);
}

/// For frames that lie on no grid.
DisplayOptions ungriddedDisplayOf(const Play& play, std::span<const std::size_t> frames, bool asksForVsync)
{
    const auto untilFinished = play.capture.series.find(Measures::UntilGpuFinished);
    std::vector<double> held;
    std::vector<double> prompt;
    for (const std::size_t frame : frames) {
        const double ms = play.capture.value(series::displayed, frame);
        if (const auto wait = displayWaitAt(play.capture, untilFinished, frame); wait && ms > 0)
            (*wait > atOnceMs ? held : prompt).push_back(ms);
    }
    if (prompt.size() < std::max(fewestFramesToJudge, frames.size() / 10))
        return {};
    // Only frames that come too soon wait, and each until the same time after the last.
    const double floorMs = medianOf(held);
    const auto isAtFloor = [&](double ms) { return std::abs(ms / floorMs - 1) < 0.02; };
    if (held.size() * 20 >= frames.size() && shareOf(held, isAtFloor) >= 0.8
        && shareOf(prompt, [&](double ms) { return ms < 0.97 * floorMs; }) < 0.02)
        return {.refreshRate = std::round(1000 / floorMs), .sync = SyncMode::Vrr};
    if (held.size() * 4 > prompt.size())
        return {};
    return {.sync = asksForVsync ? SyncMode::Vrr : SyncMode::Off};
}

} // namespace

DisplayOptions seenDisplayOf(const Play& play)
{
    const Capture& capture = play.capture;
    if (const auto modelled = modelledDisplayAt(capture, play.range.end - 1))
        return *modelled;
    if (capture.info.sampled)
        return {};
    const std::vector<std::size_t> frames = spreadOver(play.ranges, mostGridSamples);
    if (play.pacing.display == DisplayRole::Ignored) {
        const std::vector<double> times = eachOf(frames, [&](std::size_t i) { return play.pacing.time(i); });
        const auto refreshMs = gridAmong(times, medianOf(times), 3);
        if (refreshMs && isCommonRefresh(*refreshMs))
            return {.refreshRate = nominalRate(*refreshMs), .sync = SyncMode::Vsync};
        return {};
    }

    std::vector<double> shown = valuesAt(capture, series::displayed, frames);
    std::erase(shown, 0.0);
    if (shown.size() < fewestFramesToJudge)
        return {};
    const double usualMs = medianOf(shown);
    const auto interval = parseWhole(capture.info.fact("sync_interval"));
    const bool asksForVsync = interval >= 1;
    const auto recorded = recordedLatencyOf(capture, play.ranges);
    const bool isComposed = capture.value(series::composed, frames[frames.size() / 2]) == 1;
    // The desktop's compositor takes a refresh of its own.
    const bool isHeldBack = recorded && recorded->displayWaitMs > (isComposed ? 2 : 1) * usualMs;

    auto refreshMs = gridAmong(shown, usualMs, 8);
    bool drops = false;
    if (shareOf(shown, [&](double ms) { return isNearMultiple(ms, usualMs); }) >= 0.9 && usualMs > 1) {
        drops = isCommonRefresh(refined(shown, usualMs)) && dropsAtFullPace(play, usualMs);
        if (!refreshMs && (drops || (asksForVsync && isHeldBack)))
            refreshMs = refined(shown, usualMs) / static_cast<double>(drops ? 1 : *interval);
    }
    if (!refreshMs || *refreshMs > 1000 || *refreshMs < 1) {
        if (isComposed)
            return {};
        if (recorded && recorded->displayWaitMs)
            return ungriddedDisplayOf(play, frames, asksForVsync);
        return {.sync = interval == 0 ? std::optional(SyncMode::Off) : std::nullopt};
    }
    const bool replaces = drops || (interval == 0 && (isComposed || !isHeldBack));
    return {.refreshRate = nominalRate(*refreshMs),
            .sync = replaces && !asksForVsync ? SyncMode::Mailbox : SyncMode::Vsync};
}

std::optional<RecordedLatency> recordedLatencyOf(const Capture& capture, std::span<const FrameRange> ranges)
{
    if (capture.info.sampled || !capture.knows(series::latency))
        return std::nullopt;
    const auto untilFinished = capture.series.find(Measures::UntilGpuFinished);
    const bool isFromPresent = untilFinished || capture.series.find(Measures::PresentCall)
        || (capture.info.recordedBy() == RecordedBy::Overlay && !capture.knows(series::cpuBusy));
    const std::vector<std::size_t> frames = spreadOver(ranges, framesToReadLatency);
    WorkReader reader(capture);
    std::vector<RecordedLatency> each;
    std::vector<double> displayWaits;
    for (const std::size_t index : frames) {
        const double ms = capture.value(series::latency, index);
        const bool isKnown = ms > 0 && ms < toMs(limits::maxDuration);
        if (index == 0 || !isKnown)
            continue;
        std::ignore = reader.next(capture.frame(index - 1));
        const FrameWork work = reader.next(capture.frame(index));
        const double latencyMs = ms + (isFromPresent ? toMs(work.cpu) : 0);
        each.push_back({.frameMs = toMs(capture.delta(index)),
                        .latencyMs = latencyMs,
                        .gpuMs = toMs(work.gpu),
                        .waitMs = latencyMs - toMs(work.cpu + work.gpu)});
        if (const auto wait = displayWaitAt(capture, untilFinished, index))
            displayWaits.push_back(*wait);
    }
    if (each.size() < fewestFramesToJudge)
        return std::nullopt;
    const std::vector<double> inputs = valuesAt(capture, series::inputLatency, frames);
    const auto medianOfEnough = [](const std::vector<double>& values) {
        return values.size() >= fewestFramesToJudge ? std::optional(medianOf(values)) : std::nullopt;
    };
    return RecordedLatency{.frameMs = medianOf(each, &RecordedLatency::frameMs),
                           .latencyMs = medianOf(each, &RecordedLatency::latencyMs),
                           .inputMs = medianOfEnough(inputs),
                           .gpuMs = medianOf(each, &RecordedLatency::gpuMs),
                           .waitMs = medianOf(each, &RecordedLatency::waitMs),
                           .displayWaitMs = medianOfEnough(displayWaits)};
}

} // namespace stepscope
