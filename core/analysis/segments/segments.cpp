#include "segments.h"

#include "caps.h"
#include "interruptions.h"
#include "limit.h"

#include <functional>
#include <numeric>

namespace stepscope {
namespace {

std::vector<FrameRange> framesBetween(FrameRange range, std::span<const Segment> interruptions)
{
    std::vector<FrameRange> gaps;
    gaps.reserve(interruptions.size() + 1);
    for (const Segment& interruption : interruptions)
        gaps.push_back({std::exchange(range.begin, interruption.frames.end), interruption.frames.begin});
    gaps.push_back(range);
    std::erase_if(gaps, std::mem_fn(&FrameRange::empty));
    return gaps;
}

/// The stretches of play between the interruptions, cut where the settings change.
std::vector<FrameRange> playBetween(const Pacing& pacing, std::span<const Segment> interruptions)
{
    std::vector<FrameRange> stretches;
    for (const FrameRange gap : framesBetween(pacing.range, interruptions)) {
        for (std::size_t begin = gap.begin; begin < gap.end;) {
            // While a slider is dragged, every frame is a change.
            const std::size_t end = endOfSettings(pacing.capture, {begin, gap.end});
            const bool isBrief = end - begin < fewestFramesToJudge;
            if (isBrief && begin > gap.begin && stretches.back().size() < 2 * fewestFramesToJudge)
                stretches.back().end = end;
            else
                stretches.push_back({begin, end});
            begin = end;
        }
    }
    return stretches;
}

/// A brief flat stretch between uncapped play and a load is the load's first screen.
void joinScreensToLoads(const Pacing& pacing, std::vector<Segment>& segments)
{
    constexpr std::chrono::seconds longestScreen{4};
    constexpr std::chrono::milliseconds switchToScreen{500};
    for (std::size_t i = 1; i + 1 < segments.size(); ++i) {
        Segment& play = segments[i - 1];
        Segment& screen = segments[i];
        if (play.kind != SegmentKind::Play || play.limit.capFps || play.frames.empty() || !screen.limit.capFps
            || segments[i + 1].kind != SegmentKind::Loading
            || pacing.span(screen.frames).length() > longestScreen)
            continue;
        const std::size_t begin = pacing.capture.firstAfter(pacing.span(screen.frames).from - switchToScreen);
        segments[i + 1].frames.begin = play.frames.end = std::max(begin, play.frames.begin);
        screen.frames = {};
    }
    std::erase_if(segments, [](const Segment& segment) { return segment.frames.empty(); });
}

} // namespace

std::vector<FrameRange> playOf(std::span<const Segment> segments)
{
    std::vector<FrameRange> play;
    for (const Segment& segment : segments) {
        if (segment.kind != SegmentKind::Play)
            continue;
        if (!play.empty() && play.back().end == segment.frames.begin)
            play.back().end = segment.frames.end;
        else
            play.push_back(segment.frames);
    }
    return play;
}

std::size_t endOfSettings(const Capture& capture, FrameRange range)
{
    for (std::size_t change = capture.nextChange({range.begin + 1, range.end}); change < range.end;
         change = capture.nextChange({change + 1, range.end})) {
        if (!capture.tags(change).has(FrameTag::Hitch)
            || capture.settings(change) != capture.settings(range.begin))
            return change;
    }
    return range.end;
}

std::optional<double> capAt(const Capture& capture, std::size_t index, std::optional<double> statedCap)
{
    const std::optional<double> cap = statedCap ? statedCap : capture.settings(index).targetFps;
    return cap > 0 ? cap : std::nullopt;
}

std::vector<Segment> findSegments(const Pacing& pacing, const Blamer& blamer, std::optional<double> statedCap,
                                  const std::stop_token& stop)
{
    std::vector<Segment> segments = findInterruptions(pacing);
    throwIfStopped(stop);
    std::ranges::copy(divideByCaps(pacing, blamer, playBetween(pacing, segments), statedCap),
                      std::back_inserter(segments));
    std::ranges::sort(segments, {}, [](const Segment& segment) { return segment.frames.begin; });
    joinScreensToLoads(pacing, segments);
    for (Segment& segment : segments) {
        throwIfStopped(stop);
        segment.time = pacing.span(segment.frames);
        segment.averageFps = segment.kind == SegmentKind::Idle && segment.time.length() > Duration::zero()
            ? static_cast<double>(segment.frames.size()) / toSeconds(segment.time.length())
            : pacing.averageFps({&segment.frames, 1});
        if (segment.kind == SegmentKind::Idle)
            segment.limit.kind = Limit::Kind::Wait;
        else if (segment.limit.capFps)
            segment.limit.capFps = std::max(*segment.limit.capFps, segment.averageFps);
        else if (segment.kind == SegmentKind::Play)
            segment.limit = loadLimitOf(pacing, blamer, {&segment.frames, 1});
    }
    return segments;
}

void keepOnlyPlay(Capture& capture, FrameRange& range, const std::stop_token& stop)
{
    const std::vector<FrameRange> play =
        playOf(findSegments(Pacing(capture, range, stop), Blamer(capture), std::nullopt, stop));
    if (play.empty())
        throw Error(Core::tr("it holds no play, only loading or idling"));
    if (play.size() == 1) {
        range = play.front();
        return;
    }
    const Capture whole = capture;
    const std::int64_t lost = std::transform_reduce(play.begin(), play.end(), std::int64_t(0), std::plus(),
                                                    [&](FrameRange part) { return whole.lostFrames(part); });
    capture.dropFrames();
    for (const FrameRange part : play)
        whole.forEach(part, [&](const Frame& frame) { capture.append(frame); }, stop);
    range = capture.all();
    // The gaps in the frames' numbers are no loss.
    capture.info.lostElsewhere += lost + whole.info.lostElsewhere - capture.lostFrames(range);
}

} // namespace stepscope
