#include "blame_text.h"
#include "kind_text.h"

namespace stepscope {
namespace {

using enum Figure;

FindingText withStretchBlame(FindingText text, const Quoter& q)
{
    const Blame& blame = q.finding.blame;
    say(text.evidence, stretchBlameText(blame));
    const auto moving = std::ranges::find(blame.clues, Clue::Kind::OddSeries, &Clue::kind);
    const std::string unit = moving != blame.clues.end() && moving->series ? moving->series->unit : "";
    if (unit == "°C" || unit == "MHz") {
        text.suspicion = Core::tr("The machine probably throttles.");
        text.remedy = Core::tr("Check its cooling and its power limits.");
        return text;
    }
    if (blame.cause == Cause::Unknown && blame.has(Clue::Kind::GpuLoad))
        text.suspicion = Core::tr("The GPU is probably not what slows it.");
    else
        text.suspicion = inferenceText(blame);
    if (blame.cause != Cause::Unknown && text.remedy.empty())
        text.remedy = remedyFor(blame, q.advice);
    return text;
}

std::string slowEvidence(const Quoter& q)
{
    if (q.whole(Count) > 1)
        return Core::tr(
            "In {} stretches that last {} together, it runs at about {} FPS. The longest is from {} to {}.",
            q.whole(Count), q.seconds(LengthS), q.rate(Fps), q.seconds(FromS), q.seconds(ToS));
    if (q.has(Trait::FromTheStart))
        return Core::tr("For the first {} it runs at about {} FPS.", q.seconds(ToS), q.rate(Fps));
    return q.has(Trait::ToTheEnd)
        ? Core::tr("From {} to the end it runs at about {} FPS.", q.seconds(FromS), q.rate(Fps))
        : Core::tr("From {} to {} it runs at about {} FPS.", q.seconds(FromS), q.seconds(ToS), q.rate(Fps));
}

std::string lighterGraphics()
{
    return Core::tr("Lower the resolution or the graphics settings.");
}

} // namespace

FindingText halvingText(const Quoter& q)
{
    FindingText text{
        .title = Core::tr("Frames miss a refresh, and wait for the next"),
        .evidence =
            Core::tr("Frames last whole multiples of {}. {} ({}) take about {} or more, instead of {}.",
                     q.ms(RefreshMs), q.frames(), q.percent(), q.ms(LongMs), q.ms(ShortMs)),
        .suspicion = Core::tr("Vsync probably holds them back, however little they are over their budget."),
        .remedy = Core::tr("Use variable refresh or triple buffering, or record with vsync off to see how "
                           "far over they are.")};
    if (q.has(FromS))
        say(text.evidence,
            Core::tr("Nearly all of them come between {} and {}.", q.seconds(FromS), q.seconds(ToS)));
    say(text.evidence, stretchBlameText(q.finding.blame));
    return text;
}

FindingText coarseTimerText(const Quoter& q)
{
    return {
        .title = Core::tr("Frame times follow Windows' coarse timer"),
        .evidence = Core::tr("{} of frames last a whole multiple of {} ms, most of them {}.", q.percent(),
                             q.finding[RefreshMs], q.ms(TypicalMs)),
        .suspicion = Core::tr(
            "That is the timer's default resolution, so the limiter probably sleeps until its next tick."),
        .remedy = q.hasCode()
            ? Core::tr("Make the limiter wait on a high-resolution timer, or call timeBeginPeriod(1).")
            : Core::tr("Turn the game's own cap off, and use vsync or the driver's cap.")};
}

FindingText cadenceText(const Quoter& q)
{
    constexpr double nearlyAllPercent = 95;
    return withStretchBlame(
        {.title = Core::tr("Long and short frames alternate"),
         .evidence = q.finding[SharePct] >= nearlyAllPercent
             ? Core::tr("A pattern of {} frames repeats, from {} to {} long.", q.whole(PeriodFrames),
                        q.ms(ShortMs), q.ms(LongMs))
             : Core::tr("In at least {} of frames, a pattern of {} frames repeats, from {} to {} long.",
                        q.percent(), q.whole(PeriodFrames), q.ms(ShortMs), q.ms(LongMs))},
        q);
}

FindingText driftText(const Quoter& q)
{
    FindingText text{.title = Core::tr("Frames get slower and slower"),
                     .evidence = Core::tr("Over {}, frames grow from about {} to {}.", q.seconds(LengthS),
                                          q.ms(ShortMs), q.ms(LongMs))};
    if (!q.finding.blame.parts.empty() || !q.finding.blame.clues.empty())
        say(text.evidence, Core::tr("The last fifth is the slowest."));
    if (q.finding.blame.parts.empty())
        text.remedy = Core::tr(
            "Record again while standing still, to tell a heavier scene from something that piles up.");
    return withStretchBlame(std::move(text), q);
}

FindingText slowStretchText(const Quoter& q)
{
    if (q.has(Trait::WholeRecording))
        return {.title = Core::tr("One recording in the file runs at {} FPS, and the rest at {}", q.rate(Fps),
                                  q.rate(OtherFps)),
                .evidence = Core::tr("It lasts from {} to {}.", q.seconds(FromS), q.seconds(ToS))};
    return withStretchBlame(
        {.title = q.whole(Count) == 1
             ? Core::tr("A slow stretch, at {} FPS instead of {}", q.rate(Fps), q.rate(OtherFps))
             : Core::tr("Slow stretches, at {} FPS instead of {}", q.rate(Fps), q.rate(OtherFps)),
         .evidence = slowEvidence(q)},
        q);
}

FindingText memoryFullText(const Quoter& q)
{
    FindingText text{.title = Core::tr("The rate falls from {} to {} FPS as video memory stops rising",
                                       q.rate(OtherFps), q.rate(Fps)),
                     .evidence = slowEvidence(q),
                     .suspicion = Core::tr("Video memory is probably full."),
                     .remedy = Core::tr("Use smaller textures.")};
    say(text.evidence,
        Core::tr("Video memory rises until then, and stays at about {} MB.", q.whole(MemoryMb)));
    return text;
}

FindingText lowRateText(const Quoter& q)
{
    FindingText text{.title = Core::tr("At {} FPS, it is too slow to look smooth", q.rate(Fps)),
                     .evidence = Core::tr("The usual frame takes {}.", q.ms(UsualMs))};
    for (const Part& part : q.finding.blame.parts)
        say(text.evidence, Core::tr("{} takes {} of it.", labelOf(part), formatMs(toMs(part.time))));
    if (q.finding.limit.kind == Limit::Kind::Gpu)
        text.remedy = lighterGraphics();
    else if (q.finding.limit.kind == Limit::Kind::Unknown && !q.advice.isSampled)
        text.remedy = remedyFor(q.finding.blame, q.advice);
    return text;
}

FindingText boundText(const Quoter& q)
{
    const Limit& limit = q.finding.limit;
    const bool isGpu = limit.kind == Limit::Kind::Gpu;
    FindingText text;
    if (limit.isInferred)
        text.title = isGpu ? Core::tr("The GPU probably limits the frame rate")
                           : Core::tr("The CPU probably limits the frame rate");
    else
        text.title =
            isGpu ? Core::tr("The GPU limits the frame rate") : Core::tr("The CPU limits the frame rate");
    text.evidence = limitText(limit);
    if (q.has(CapFps)) {
        say(text.evidence, Core::tr("The game misses its cap of {} FPS.", q.rate(CapFps)));
        text.remedy = isGpu ? lighterGraphics() : std::string();
    }
    return text;
}

std::string limitText(const Limit& limit)
{
    const std::string percent = formatPercent(100 * limit.share);
    std::string text;
    switch (limit.basis) {
    case Limit::Basis::GpuTime: text = Core::tr("The GPU is busy for {} of the usual frame.", percent); break;
    case Limit::Basis::GpuLoad: text = Core::tr("GPU load is usually {}.", percent); break;
    case Limit::Basis::GpuCompletions:
        return Core::tr("At {} of presents, the GPU had not yet finished the frame before, or had only just.",
                        percent);
    case Limit::Basis::OwnWork: return Core::tr("The game's own work fills {} of the usual frame.", percent);
    case Limit::Basis::Waiting:
    case Limit::Basis::None: break;
    }
    if (limit.kind == Limit::Kind::Cpu)
        say(text, Core::tr("Frame times are not held flat, as a cap would hold them."));
    return text;
}

FindingText displayText(const Quoter& q)
{
    constexpr double mostOfThePlay = 60;
    FindingText text;
    if (q.has(NeverShownPct)) {
        text.title = Core::tr("{} of frames are never shown", formatPercent(q.finding[NeverShownPct]));
        text.evidence = Core::tr(
            "The log marks them as dropped, which leaves the display {} FPS. The longest gap is {}, at {}.",
            q.rate(Fps), q.ms(GapMs), q.seconds(GapAtS));
    } else if (q.has(SharePct)) {
        text.title = Core::tr("The display is less even than the game");
        text.evidence = q.finding[SharePct] >= mostOfThePlay
            ? Core::tr("The display gets new frames from {} to {} apart, though presents are fairly even.",
                       q.ms(ShortMs), q.ms(LongMs))
            : Core::tr("For at least {} of the play, the display gets new frames from {} to {} apart, though "
                       "presents are fairly even.",
                       q.percent(), q.ms(ShortMs), q.ms(LongMs));
        if (!q.finding.name.empty())
            say(text.evidence,
                q.has(Trait::WhileComposed)
                    ? Core::tr("That comes and goes with the present mode \"{}\".", q.finding.name)
                    : Core::tr("The present mode there is \"{}\".", q.finding.name));
        if (q.finding[GapMs] > q.finding[LongMs] + q.finding[ShortMs])
            say(text.evidence, Core::tr("The longest gap is {}, at {}.", q.ms(GapMs), q.seconds(GapAtS)));
        text.remedy = q.has(Trait::WhileComposed)
            ? Core::tr("Close whatever lies over the game's window, such as an overlay, so that the desktop "
                       "need not compose it.")
            : Core::tr("Cap at a rate that divides the refresh rate, or use variable refresh.");
    } else {
        text.title = q.whole(Hitches) == 1
            ? Core::tr("A gap of {} on the display", q.ms(WorstMs))
            : Core::tr("At least {} gaps of up to {} on the display", q.whole(Hitches), q.ms(WorstMs));
        text.evidence = Core::tr("At {}, the picture stood for {}, where {} is usual.", q.seconds(WorstAtS),
                                 q.ms(WorstMs), q.ms(UsualMs));
        if (q.has(Trait::AfterUnshown))
            say(text.evidence,
                q.whole(Hitches) == 1 ? Core::tr("The frame before was never shown.")
                                      : Core::tr("Most of the gaps follow a frame that was never shown."));
        if (q.ms(GapMs) != q.ms(WorstMs) && q.whole(Hitches) > 1)
            text.title = Core::tr("At least {} gaps on the display", q.whole(Hitches));
        if (q.ms(GapMs) != q.ms(WorstMs))
            say(text.evidence,
                Core::tr("The longest gap in all the play is {}, at {}, and is not counted here.",
                         q.ms(GapMs), q.seconds(GapAtS)));
    }
    if (const Blame& blame = q.finding.blame; blame.cause == Cause::Gpu) {
        say(text.evidence,
            Core::tr("GPU load is {:.0f} % at the gaps, where {:.0f} % is usual.", blame.clues.front().value,
                     blame.clues.front().usual));
        text.suspicion = Core::tr("The GPU probably finishes those frames too late for their refresh.");
        text.remedy = lighterGraphics();
    }
    return text;
}

FindingText animationText(const Quoter& q)
{
    return {.title = Core::tr("Frames are even, but the times that they show are not"),
            .evidence =
                Core::tr("In {} ({}), the game's time advances about {} more or less than the display's.",
                         q.frames(), q.percent(), q.ms(TypicalMs)),
            .remedy = q.hasCode()
                ? Core::tr("Advance the simulation by the display's interval, not by the CPU's clock.")
                : std::string()};
}

} // namespace stepscope
