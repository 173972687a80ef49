#include "blame_text.h"
#include "kind_text.h"

namespace stepscope {
namespace {

using enum Figure;

std::string interpolateRemedy()
{
    return Core::tr("Interpolate what you draw between the last two steps.");
}

std::string remedyForState(const std::string& key)
{
    const auto id = knownSeriesId(key);
    if (id == series::coreWait.id)
        return Core::tr("Close whatever else keeps the processor busy.");
    if (id == series::blocked.id)
        return Core::tr("Find what the game sleeps or waits for, such as a lower cap of its own.");
    return id == series::present.id
        ? Core::tr("Cut the GPU's work, or turn vsync off if the display is slower than the cap.")
        : std::string();
}

} // namespace

FindingText missedCapText(const Quoter& q)
{
    FindingText text{.title = Core::tr("The game misses its cap"),
                     .evidence = Core::tr("The cap is {} FPS, but frames came at {} FPS.",
                                          formatNumber(q.finding[CapFps]), formatNumber(q.finding[Fps]))};
    if (!q.finding.blame.parts.empty()) {
        const Part& part = q.finding.blame.parts.front();
        say(text.evidence,
            Core::tr("The largest part of a frame is \"{}\", at {}.", labelOf(part),
                     formatMs(toMs(part.time))));
        text.remedy = remedyForState(part.series);
    } else if (q.has(Trait::NaiveLimiter)) {
        text.suspicion =
            Core::tr("The naive limiter counts from when a frame began, and so loses every wait for a tick.");
        text.remedy =
            Core::tr("Replace the naive limiter with the exact one, which keeps absolute deadlines.");
    } else if (q.finding[Fps] > q.finding[CapFps]
               && std::abs(1000 / q.finding[Fps] - std::floor(1000 / q.finding[CapFps])) < 0.05) {
        text.suspicion = Core::tr("The limiter probably cuts its period to whole milliseconds.");
        text.remedy = q.hasCode() ? Core::tr("Keep absolute deadlines in nanoseconds.") : std::string();
    }
    return text;
}

FindingText beatText(const Quoter& q)
{
    FindingText text{
        .title = Core::tr("Frames run uneven numbers of steps"),
        .evidence = Core::tr("At {} FPS with a {} Hz step, {} ({}) break the pattern of {} every {}.",
                             formatNumber(q.finding[Fps]), formatNumber(q.finding[StepHz]), q.frames(),
                             q.percent(), Core::counted(q.whole(Steps), Noun::Step),
                             q.whole(PeriodFrames) == 1 ? Core::tr("frame")
                                                        : Core::counted(q.whole(PeriodFrames), Noun::Frame)),
        .suspicion = Core::tr("Unless the game interpolates, whatever FixedUpdate moves is seen to stutter."),
        .remedy = interpolateRemedy()};
    if (q.has(PeriodS) && !q.has(Trait::InScene))
        say(text.evidence, Core::tr("The two rates slip by one step every {}.", q.period()));
    if (q.has(Trait::UnevenFrames))
        say(text.evidence, Core::tr("The frame times are uneven, so no step can match them."));
    if (q.has(Trait::WanderingRate))
        say(text.evidence, Core::tr("The frame rate wanders, so no step can match it."));
    if (q.has(Trait::TimingNoise))
        say(text.evidence, Core::tr("Timing noise tips the count back and forth."));
    return text;
}

FindingText idleFramesText(const Quoter& q)
{
    return {.title = Core::tr("Many frames run no step"),
            .evidence = q.finding.sharesCardOf
                ? Core::tr("In {} ({}) no step ran.", q.frames(), q.percent())
                : Core::tr("{} ({}) ran no step at {} FPS with a {} Hz step, so whatever FixedUpdate moves "
                           "stood still in them.",
                           q.frames(), q.percent(), formatNumber(q.finding[Fps]),
                           formatNumber(q.finding[StepHz])),
            .suspicion = Core::tr("Unless the game interpolates, those frames add no smoothness."),
            .remedy = interpolateRemedy()};
}

FindingText spiralText(const Quoter& q)
{
    const bool isInOne = q.finding[SharePct] >= 100;
    FindingText text{.title = isInOne ? Core::tr("Spiral of death") : Core::tr("A spiral of death is near"),
                     .evidence = Core::tr("A {} step costs {}, so keeping up takes {} of real time.",
                                          q.ms(StepMs), q.ms(StepCostMs), q.percent()),
                     .remedy = Core::tr("Make the step cheaper, or run fewer steps a second.")};
    if (isInOne)
        say(text.evidence,
            Core::tr("Each frame owes more steps than the last: up to {} here.", q.whole(Steps)));
    return text;
}

FindingText droppedTimeText(const Quoter& q)
{
    FindingText text{.title = Core::tr("Game time is dropped"),
                     .evidence =
                         Core::tr("{} of game time was thrown away in {}, so the game fell behind the clock.",
                                  q.ms(LostMs), q.frames()),
                     .remedy = Core::tr("If the game must keep to the clock, raise max delta or max steps.")};
    if (q.has(Trait::Constant)) {
        say(text.evidence, Core::tr("This is constant, so the game runs in slow motion."));
        text.remedy = Core::tr("Lengthen the step or cut its cost, and keep the remainder between frames.");
    }
    return text;
}

} // namespace stepscope
