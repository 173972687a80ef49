#include "blame_text.h"
#include "kind_text.h"

namespace stepscope {
namespace {

using enum Figure;

/// A stop this long may as well be a load.
constexpr double mayBeLoadMs = 1000;

/// The part or the cause that the hitches share, or empty.
std::string originLabel(const Quoter& q)
{
    const Blame& blame = q.finding.blame;
    const bool isNamed = !blame.parts.empty() && !q.finding.name.empty() && blame.cause != Cause::Shader
        && blame.cause != Cause::Upload && blame.cause != Cause::Preempted
        && (blame.cause == Cause::Unknown || !blame.isBehindCall());
    if (isNamed)
        return titleOf(blame.parts.front(), blame.zone);
    return blame.isInferred ? std::string() : titleOf(blame.cause);
}

std::string withLikelyCause(const std::string& title, Cause cause)
{
    switch (cause) {
    case Cause::Cpu: return Core::tr("{}, probably on the CPU", title);
    case Cause::Gpu: return Core::tr("{}, probably on the GPU", title);
    case Cause::Display: return Core::tr("{}, probably waiting for the display", title);
    case Cause::Disk: return Core::tr("{}, probably waiting for the disk", title);
    case Cause::Shader: return Core::tr("{}, probably compiling shaders", title);
    default: return title;
    }
}

/// Adds the cause that most of the hitches share, and what follows from it.
FindingText withCause(FindingText text, const Quoter& q)
{
    const Blame& blame = q.finding.blame;
    const std::string example = hitchBlameText(blame, 1);
    if (q.has(CauseHitches) && !example.empty()) {
        const bool isOne = q.whole(Hitches) == 1;
        const bool isWorst =
            q.finding[ExampleAtS] == q.finding[WorstAtS] && q.finding.kind == FindingKind::StrayHitches;
        say(text.evidence,
            isOne || isWorst
                ? example
                : Core::tr("In the one of {} at {}: {}", q.ms(ExampleMs), q.seconds(ExampleAtS), example));
        if (blame.cause != Cause::Unknown && (!blame.isInferred || !blame.parts.empty())
            && q.whole(CauseHitches) > 1)
            say(text.evidence,
                q.whole(CauseHitches) == q.whole(Hitches) ? Core::tr("All of them have that cause.")
                                                          : Core::tr("Most of them have that cause."));
        say(text.suspicion, inferenceText(blame));
    }
    if (text.remedy.empty() && q.has(CauseHitches))
        text.remedy = remedyFor(blame, q.advice);
    return text;
}

} // namespace

FindingText periodicText(const Quoter& q)
{
    const std::string period =
        q.has(Trait::WanderingRate) ? Core::counted(q.whole(PeriodFrames), Noun::Frame) : q.period();
    const std::string origin = originLabel(q);
    FindingText text{
        .title = origin.empty() ? Core::tr("A hitch of about {} every {}", q.ms(TypicalMs), period)
                                : Core::tr("{}, every {}", origin, period),
        .evidence = Core::tr("At least {} of about {} keep that beat.", q.hitches(Count), q.ms(TypicalMs))};
    if (q.has(Trait::SkipsBeats)) {
        text.title = origin.empty() ? Core::tr("Hitches of up to {}, on a timer of {}", q.ms(WorstMs), period)
                                    : Core::tr("{}, on a timer of {}", origin, period);
        say(text.evidence, Core::tr("Many beats have no hitch."));
    }
    if (q.has(FromS))
        say(text.evidence, Core::tr("They come between {} and {}.", q.seconds(FromS), q.seconds(ToS)));
    if (q.has(PeriodFrames) && !q.has(Trait::WanderingRate))
        say(text.evidence, Core::tr("That is every {}.", Core::counted(q.whole(PeriodFrames), Noun::Frame)));
    if (q.has(CapFps)) {
        text.suspicion = Core::tr("A cap of {} FPS under vsync at {} Hz would look the same.", q.rate(CapFps),
                                  q.rate(RefreshHz));
        text.remedy = Core::tr("If the game has a cap, give it in Tuning or with --fps.");
    }
    return withCause(std::move(text), q);
}

FindingText warmUpText(const Quoter& q)
{
    FindingText text{.title = Core::tr("Hitches at the start, which die away"),
                     .evidence = Core::tr("At least {} of up to {} come in the first {}.", q.hitches(),
                                          q.ms(WorstMs), q.seconds(ToS))};
    say(text.evidence,
        q.whole(OtherHitches) == 0
            ? Core::tr("None as long comes later.")
            : Core::tr("The rest has {} of {} or more.", q.hitches(OtherHitches), q.ms(TypicalMs)));
    if (q.finding.blame.parts.empty() && q.finding.blame.cause != Cause::Shader)
        text.remedy = Core::tr("Play the same part again without restarting. If they are gone, they come "
                               "from something's first use.");
    return withCause(std::move(text), q);
}

FindingText onsetText(const Quoter& q)
{
    FindingText text{.title = Core::tr("Hitches begin at {}, and never stop", q.seconds(FromS)),
                     .evidence = Core::tr("From {} on there are {}, of about {}.", q.seconds(FromS),
                                          q.hitches(), q.ms(TypicalMs))};
    say(text.evidence,
        q.whole(OtherHitches) == 0 ? Core::tr("Before that there are none.")
                                   : Core::tr("All the time before that has {}.", q.hitches(OtherHitches)));
    if (q.finding.blame.parts.empty())
        text.remedy = Core::tr("Find what changed at {}, in the game or on the machine.", q.seconds(FromS));
    return withCause(std::move(text), q);
}

FindingText burstsText(const Quoter& q)
{
    const FindingText text = q.whole(Count) == 1
        ? FindingText{.title = Core::tr("A burst of erratic frames"),
                      .evidence = Core::tr("From {} to {}, frames are erratic, and take up to {}.",
                                           q.seconds(FromS), q.seconds(ToS), q.ms(LongMs))}
        : FindingText{.title = Core::tr("Bursts of erratic frames"),
                      .evidence = Core::tr("In {} bursts that last {} together, frames are erratic, and take "
                                           "up to {}. The densest runs from {} to {}.",
                                           q.whole(Count), q.seconds(LengthS), q.ms(LongMs), q.seconds(FromS),
                                           q.seconds(ToS))};
    return withCause(text, q);
}

FindingText repaidText(const Quoter& q)
{
    if (q.has(Trait::Absorbed) && q.whole(Hitches) == 1)
        return {.title = Core::tr("A late present that left no gap on the display"),
                .evidence =
                    Core::tr("At {}, a present came after {} where {} is usual, but the display stayed even.",
                             q.seconds(WorstAtS), q.ms(WorstMs), q.ms(UsualMs))};
    if (q.has(Trait::Absorbed))
        return {.title = Core::tr("Late presents that left no gap on the display"),
                .evidence = Core::tr("{} presents came late, after up to {}, but the display stayed even.",
                                     q.whole(Hitches), q.ms(WorstMs))};
    return {.title = Core::tr("Long frames, each followed by a short one"),
            .evidence = Core::tr(
                "{} are repaid by the next frame. The worst, at {}, took {}, and the frame after it {}.",
                q.hitches(), q.seconds(WorstAtS), q.ms(WorstMs), q.ms(ShortMs)),
            .remedy = q.hasCode()
                ? Core::tr("If the game moves by the measured deltaTime, smooth it, or use steady stepping.")
                : std::string()};
}

FindingText strayText(const Quoter& q)
{
    const std::string origin = originLabel(q);
    const bool isOne = q.whole(Hitches) == 1;
    FindingText text;
    if (origin.empty() && q.finding[WorstMs] >= mayBeLoadMs)
        text.title = Core::tr("A load or a freeze of {}, at {}", q.ms(WorstMs), q.seconds(WorstAtS));
    else if (isOne)
        text.title = origin.empty() ? Core::tr("A hitch of {}, at {}", q.ms(WorstMs), q.seconds(WorstAtS))
                                    : Core::tr("{}, in a hitch of {}", origin, q.ms(WorstMs));
    else
        text.title = origin.empty() ? Core::tr("{} of up to {}", q.hitches(), q.ms(WorstMs))
                                    : Core::tr("{}, in {} of up to {}", origin, q.hitches(), q.ms(WorstMs));
    text.evidence = isOne ? Core::tr("At {}, a frame took {}, where {} is usual.", q.seconds(WorstAtS),
                                     q.ms(WorstMs), q.ms(UsualMs))
                          : Core::tr("The worst of {} is at {}, and took {} where {} is usual.", q.hitches(),
                                     q.seconds(WorstAtS), q.ms(WorstMs), q.ms(UsualMs));
    text = withCause(std::move(text), q);
    if (origin.empty() && q.finding.severity == Severity::Fault)
        text.title = withLikelyCause(text.title, q.finding.blame.cause);
    return text;
}

FindingText freezeText(const Quoter& q)
{
    const std::string suspicion = Core::tr("A sampled log cannot tell a freeze from a load.");
    if (q.whole(Count) == 1)
        return {.title = Core::tr("The game stands still for {}", q.seconds(LengthS)),
                .evidence = Core::tr("From {} to {}, it draws {} FPS at most.", q.seconds(FromS),
                                     q.seconds(ToS), q.rate(Fps)),
                .suspicion = suspicion};
    return {
        .title = q.whole(Count) == 2
            ? Core::tr("The game stands still twice, for {} together", q.seconds(LengthS))
            : Core::tr("The game stands still {} times, for {} together", q.whole(Count), q.seconds(LengthS)),
        .evidence = Core::tr("It draws {} FPS at most there. The longest stop is from {} to {}.", q.rate(Fps),
                             q.seconds(FromS), q.seconds(ToS)),
        .suspicion = suspicion};
}

} // namespace stepscope
