#include "interruptions.h"

#include "analysis/blame/contrast.h"
#include "base/median.h"

namespace stepscope {
namespace {

using namespace std::chrono_literals;

// A long frame.
constexpr double leastLongMs = 50;
constexpr double longFactor = 3;
/// Long frames belong together across ordinary ones that last up to half as long as they have.
constexpr double shortestBridgeMs = 250;
constexpr double longestBridgeMs = 4000;

/// What a run of long frames needs to be taken for loading. One stop, or a few, is a hitch.
struct LoadingShape {
    std::size_t fewestFrames;
    double leastMs;
    /// The share of its time that is in long frames.
    double leastDensity;
};
constexpr LoadingShape loadingAtAnEnd{.fewestFrames = 3, .leastMs = 1000, .leastDensity = 0.6};
/// From the very first frame, it need not last as long.
constexpr LoadingShape loadingFromTheStart{.fewestFrames = 3, .leastMs = 500, .leastDensity = 0.8};
constexpr std::array loadingInTheMiddle{
    LoadingShape{.fewestFrames = 6, .leastMs = 3000, .leastDensity = 0.6},
    LoadingShape{.fewestFrames = 10, .leastMs = 1200, .leastDensity = 0.9}};
/// Past this share of the long time, one frame is a freeze with an echo.
constexpr double mostInOneFrame = 0.75;
constexpr double leastLongestLoadingMs = 150;
/// Loading's frames differ from the one before by this ratio's logarithm, unlike a heavy scene's.
constexpr double leastLoadingChange = 0.22;

constexpr std::ptrdiff_t loadsOfASeries = 2;

/// An uncapped game races through a blank screen: its frames are this short, and so many times as quick as
/// those of most of the time.
constexpr double mostRacingMs = 2;
constexpr double racingFactor = 6;
constexpr Duration shortestRace = 500ms;
constexpr Duration raceBridge = 50ms;
/// The share of a race's time that is in such frames.
constexpr double racingShare = 0.7;

constexpr std::size_t fewestIdleFrames = 5;
constexpr double leastIdleMs = 1000;
constexpr double sleepingShare = 0.85;
/// A hidden page or a minimised game may tick evenly, this slowly or more.
constexpr double backgroundTickMs = 450;
constexpr double backgroundTickChange = 0.05;
constexpr Duration shortestMarkedIdle = 500ms;

constexpr Duration startWindow = 3500ms;
/// The frames just after the last upset still feel it.
constexpr Duration startTail = 200ms;
// Shares of the excess of the start's worst hitch.
constexpr double alikeShare = 0.6;
constexpr double dyingAwayShare = 0.25;
/// So many lesser hitches, within this many windows, make the start a warm-up.
constexpr std::ptrdiff_t warmUpHitches = 3;
constexpr int warmUpWindows = 3;

constexpr double standstillFactor = 10;
constexpr double leastStandstillMs = 200;
constexpr double leastStandstillSeconds = 2;
/// A menu's rate differs from play's by this factor.
constexpr double unlikePlayFactor = 1.5;

struct LongRun {
    FrameRange frames;
    std::vector<double> longMs{};
    double sumMs = 0;
};

std::vector<LongRun> longRunsOf(const Pacing& pacing, double usualMs)
{
    const double leastMs = std::max(leastLongMs, longFactor * usualMs);
    std::vector<LongRun> runs;
    for (std::size_t index = pacing.range.begin; const double ms : pacing.times(pacing.range)) {
        // An idle frame repeats the time of the one before.
        if (ms >= leastMs && !pacing.capture.tags(index).has(FrameTag::Idle)) {
            const bool followsOn = !runs.empty()
                && toMs(pacing.capture.span(index).from - pacing.capture.time(runs.back().frames.end - 1))
                    <= std::clamp(std::max(runs.back().sumMs, ms) / 2, shortestBridgeMs, longestBridgeMs);
            if (!followsOn) {
                if (!runs.empty() && runs.back().longMs.size() < loadingAtAnEnd.fewestFrames)
                    runs.pop_back();
                runs.push_back({.frames = {index, index}});
            }
            runs.back().frames.end = index + 1;
            runs.back().longMs.push_back(ms);
            runs.back().sumMs += ms;
        }
        ++index;
    }
    return runs;
}

std::optional<SegmentKind> kindOf(const LongRun& run, const Pacing& pacing)
{
    const Capture& capture = pacing.capture;
    if (run.longMs.size() < loadingAtAnEnd.fewestFrames)
        return std::nullopt;
    const double wholeMs = 1000 * pacing.seconds(run.frames);
    std::vector<double> changes;
    for (std::size_t i = 1; i < run.longMs.size(); ++i)
        changes.push_back(std::abs(std::log(run.longMs[i] / run.longMs[i - 1])));
    const double change = medianOf(std::move(changes));
    const double longest = std::ranges::max(run.longMs);
    const double median = medianOf(run.longMs);
    if (longest > mostInOneFrame * run.sumMs)
        return std::nullopt;

    const bool isUnbroken = run.longMs.size() >= fewestIdleFrames && run.sumMs >= leastIdleMs
        && run.sumMs >= sleepingShare * wholeMs;
    const bool sleeps = capture.total(series::blocked, run.frames) >= sleepingShare * run.sumMs
        && capture.total(series::diskRead, run.frames) < run.sumMs;
    if (isUnbroken && (sleeps || (median >= backgroundTickMs && change < backgroundTickChange)))
        return SegmentKind::Idle;

    const auto fits = [&](const LoadingShape& shape) {
        return run.longMs.size() >= shape.fewestFrames && run.sumMs >= shape.leastMs
            && run.sumMs >= shape.leastDensity * wholeMs;
    };
    const TimeSpan span = pacing.span(run.frames);
    const bool isAtAnEnd = span.from - capture.startTime() < 1s || run.frames.end == capture.size();
    const bool isErratic = longest >= leastLongestLoadingMs
        && (change >= leastLoadingChange || longest >= standstillFactor * median);
    const bool isGpuBound = capture.total(series::gpuBusy, run.frames) >= saturatedGpu * wholeMs;
    return isErratic && !isGpuBound
            && (std::ranges::any_of(loadingInTheMiddle, fits) || (isAtAnEnd && fits(loadingAtAnEnd))
                || (run.frames.begin <= 1 && fits(loadingFromTheStart)))
        ? std::optional(SegmentKind::Loading)
        : std::nullopt;
}

void addRaces(const Pacing& pacing, std::vector<Segment>& found)
{
    constexpr int moments = 101;
    const Capture& capture = pacing.capture;
    const TimeSpan whole = pacing.span(pacing.range);
    std::vector<double> byTime(moments);
    for (int i = 0; double& ms : byTime)
        ms = pacing.time(std::clamp(capture.firstAfter(whole.from + whole.length() / moments * i++),
                                    pacing.range.begin, pacing.range.end - 1));
    const double mostMs = std::min(mostRacingMs, medianOf(std::move(byTime)) / racingFactor);
    for (std::size_t begin = pacing.range.begin; begin < pacing.range.end; ++begin) {
        std::size_t end = begin;
        double quickMs = 0;
        double sinceQuickMs = 0;
        for (std::size_t i = begin;
             i < pacing.range.end && sinceQuickMs < toMs(raceBridge) && (i == begin || end > begin); ++i) {
            const bool isQuick = pacing.time(i) <= mostMs;
            sinceQuickMs = isQuick ? 0 : sinceQuickMs + pacing.time(i);
            quickMs += isQuick ? pacing.time(i) : 0;
            end = isQuick ? i + 1 : end;
        }
        if (quickMs >= toMs(shortestRace) && quickMs >= racingShare * 1000 * pacing.seconds({begin, end}))
            found.push_back({.kind = SegmentKind::Loading, .frames = {begin, end}});
        begin = end;
    }
}

/// Where the file itself says that the program had nothing to draw.
void addMarkedIdling(const Pacing& pacing, std::vector<Segment>& found)
{
    const Capture& capture = pacing.capture;
    if (capture.count(FrameTag::Idle, pacing.range) == 0)
        return;
    for (std::size_t begin = pacing.range.begin; begin < pacing.range.end; ++begin) {
        std::size_t end = begin;
        while (end < pacing.range.end && capture.tags(end).has(FrameTag::Idle))
            ++end;
        if (end > begin && pacing.span({begin, end}).length() >= shortestMarkedIdle)
            found.push_back({.kind = SegmentKind::Idle, .frames = {begin, end}});
        begin = end;
    }
}

/// A recorder's overlay or notice makes the desktop compose the game, until it goes away.
std::size_t endOfBriefComposing(const Capture& capture, FrameRange window)
{
    if (capture.range(series::composed, {window.end, std::min(2 * window.end, capture.size())}).max != 0)
        return 0;
    std::size_t end = window.end;
    while (end > window.begin && capture.value(series::composed, end - 1) != 1)
        --end;
    return end;
}

/// The end of the early hitches, or 0 if later play has their like, or they die away as a warm-up does.
std::size_t endOfLoneUpset(const Pacing& pacing, std::span<const Hitch> early,
                           std::span<const Segment> others)
{
    // What a load at the start has caused is that load's.
    if (early.empty() || (!others.empty() && others.front().frames.begin <= early.front().index))
        return 0;
    const Duration worst = std::ranges::max_element(early, {}, &Hitch::excess)->excess();
    const auto isLesser = [&](const Hitch& hitch) {
        return hitch.excess() >= partOf(worst, dyingAwayShare)
            && hitch.time - pacing.capture.startTime() < warmUpWindows * startWindow;
    };
    std::ptrdiff_t lesser = 0;
    Duration worstLater{};
    auto other = others.begin();
    for (const Hitch& later : std::span(pacing.hitches).subspan(early.size())) {
        while (other != others.end() && other->frames.end <= later.index)
            ++other;
        if (other != others.end() && other->frames.begin <= later.index)
            continue;
        lesser += isLesser(later) ? 1 : 0;
        if (later.excess() >= partOf(worst, alikeShare))
            return 0;
        worstLater = std::max(worstLater, later.excess());
    }
    std::size_t end = 0;
    for (const Hitch& hitch : early) {
        if (hitch.excess() >= std::min(partOf(worstLater, 1 / alikeShare), partOf(worst, alikeShare)))
            end = hitch.index + 1;
    }
    const auto diesAway = [&](const Hitch& hitch) { return hitch.index >= end && isLesser(hitch); };
    return lesser > 0 && lesser + std::ranges::count_if(early, diesAway) >= warmUpHitches ? 0 : end;
}

std::optional<FrameRange> startOf(const Pacing& pacing, std::span<const Segment> others)
{
    const Capture& capture = pacing.capture;
    const RecordedBy recorder = capture.info.recordedBy();
    if (recorder == RecordedBy::Link || recorder == RecordedBy::Hook || capture.info.evicted > 0
        || capture.endTime() - capture.startTime() < 2 * startWindow)
        return std::nullopt;
    const FrameRange window{0, capture.firstAfter(capture.startTime() + startWindow)};
    if (pacing.range.begin > 0 || pacing.range.end < 2 * window.end)
        return std::nullopt;
    const std::span<const Hitch> early = hitchesIn(std::span(pacing.hitches), window);
    std::size_t end = endOfBriefComposing(capture, window);
    if (end > 0) {
        // The hitch of its going away is the recorder's too.
        for (const Duration gone = capture.time(end - 1); const Hitch& hitch : early)
            end = hitch.time <= gone + 2 * startTail ? std::max(end, hitch.index + 1) : end;
    } else {
        end = endOfLoneUpset(pacing, early, others);
    }
    if (end == 0)
        return std::nullopt;
    return FrameRange{0, capture.firstAfter(capture.time(end - 1) + startTail)};
}

/// A game's launch, in a sampled log: stops, with nothing like play between them.
std::optional<FrameRange> launchOf(const Pacing& pacing, double usualMs)
{
    const std::vector<FrameRange> stops = standstillsIn(pacing, pacing.range, usualMs);
    std::size_t end = pacing.range.begin;
    std::size_t taken = 0;
    for (const FrameRange stop : stops) {
        const FrameRange before{end, stop.begin};
        const bool isLikePlay = !before.empty()
            && std::abs(std::log(pacing.medianMs({&before, 1}) / usualMs)) < std::log(unlikePlayFactor);
        if (isLikePlay || stop.end - pacing.range.begin > pacing.range.size() / 3)
            break;
        end = stop.end;
        ++taken;
    }
    const bool isLaunch = taken > 1 || (taken == 1 && stops.front().begin == 0);
    return isLaunch ? std::optional(FrameRange{pacing.range.begin, end}) : std::nullopt;
}

} // namespace

std::vector<FrameRange> standstillsIn(const Pacing& pacing, FrameRange rows, double usualMs)
{
    const double leastMs = std::max(leastStandstillMs, standstillFactor * usualMs);
    std::vector<FrameRange> stops;
    for (std::size_t begin = rows.begin; begin < rows.end; ++begin) {
        std::size_t end = begin;
        double framesMs = 0;
        for (; end < rows.end && pacing.time(end) >= leastMs; ++end)
            framesMs = std::max(framesMs, pacing.time(end));
        // One slow frame in a row says nothing of the time since the row before.
        const bool coversItsRows = end - begin > 1 || pacing.capture.knows(series::frameRate)
            || framesMs >= 1000 * leastStandstillSeconds;
        if (end > begin && coversItsRows && pacing.seconds({begin, end}) >= leastStandstillSeconds)
            stops.push_back({begin, end});
        begin = end;
    }
    return stops;
}

std::vector<Segment> findInterruptions(const Pacing& pacing)
{
    if (pacing.range.empty())
        return {};
    if (!pacing.hasTimes())
        return {{.kind = SegmentKind::Idle, .frames = pacing.range}};
    const double usualMs = pacing.medianMs({&pacing.range, 1});
    std::vector<Segment> found;
    if (pacing.capture.info.sampled) {
        if (const auto launch = launchOf(pacing, usualMs))
            found.push_back({.kind = SegmentKind::Loading, .frames = *launch});
        return found;
    }
    for (const LongRun& run : longRunsOf(pacing, usualMs)) {
        // The end of the capture may cut one more load short.
        const bool isCutShort = std::ranges::count(found.end() - std::min(std::ssize(found), loadsOfASeries),
                                                   found.end(), SegmentKind::Loading, &Segment::kind)
                == loadsOfASeries
            && run.longMs.size() >= loadingAtAnEnd.fewestFrames && run.sumMs >= loadingAtAnEnd.leastMs
            && toMs(pacing.capture.endTime() - pacing.span(run.frames).to) <= longestBridgeMs;
        if (const auto kind = isCutShort ? SegmentKind::Loading : kindOf(run, pacing))
            found.push_back({.kind = *kind, .frames = run.frames});
    }
    if (pacing.capture.info.recordedBy() == RecordedBy::Overlay)
        addRaces(pacing, found);
    addMarkedIdling(pacing, found);
    const auto byStart = [](const Segment& segment) { return segment.frames.begin; };
    std::ranges::stable_sort(found, {}, byStart);
    if (const auto start = startOf(pacing, found))
        found.insert(found.begin(), {.kind = SegmentKind::Start, .frames = *start});

    // Where two overlap, the later one wins. A few frames before a load at the very start go with it.
    for (std::size_t i = 1; i < found.size(); ++i)
        found[i - 1].frames.end = std::min(found[i - 1].frames.end, found[i].frames.begin);
    std::erase_if(found, [](const Segment& segment) { return segment.frames.empty(); });
    if (!found.empty() && found.front().kind == SegmentKind::Loading && pacing.range.begin == 0
        && pacing.span(found.front().frames).from - pacing.capture.startTime() < 1s)
        found.front().frames.begin = 0;
    return found;
}

} // namespace stepscope
