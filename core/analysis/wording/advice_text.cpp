#include "advice_text.h"

#include "base/median.h"
#include "base/strings.h"
#include "blame_text.h"
#include "kind_text.h"
#include "latency_text.h"
#include "model/own_names.h"

namespace stepscope {
namespace {

/// An average this near to its cap is held there.
constexpr double heldSlack = 0.015;
constexpr std::size_t mostPartsQuoted = 3;
/// Parts say nothing of a frame if the largest is under this share of it, unless a cap fills the rest.
constexpr double leastQuotedShare = 0.05;
constexpr double holdsOtherParts = 1.1;
/// Beside a hitch this many times as long as its own worst, the first fault is not called the main one.
constexpr double farLongerFactor = 2;

/// A clause that follows the frame rate.
std::string limitClause(const PlayVerdict& verdict)
{
    const Limit& limit = verdict.limit;
    switch (limit.kind) {
    case Limit::Kind::Gpu:
        if (limit.isInferred && limit.basis == Limit::Basis::GpuLoad)
            return Core::tr(", for much of the time probably limited by the GPU");
        return limit.isInferred ? Core::tr(", probably limited by the GPU")
                                : Core::tr(", limited by the GPU");
    case Limit::Kind::Cpu:
        return limit.isInferred ? Core::tr(", probably limited by the CPU")
                                : Core::tr(", limited by the CPU");
    case Limit::Kind::Wait: return Core::tr(", and spends most of each frame waiting");
    case Limit::Kind::Cap:
        if (!limit.capFps)
            return verdict.partialCapFps ? Core::tr(", for most of the time under a cap or vsync at {}",
                                                    formatRate(*verdict.partialCapFps))
                                         : Core::tr(", for most of the time under a cap or vsync");
        if (verdict.averageFps < (1 - heldSlack) * *limit.capFps)
            return limit.isInferred ? Core::tr(", probably under a cap at {}", formatRate(limit.nominalFps))
                                    : Core::tr(", under a cap or vsync at {}", formatRate(limit.nominalFps));
        return limit.isInferred ? Core::tr(", probably held there by a cap")
                                : Core::tr(", held there by a cap or vsync");
    case Limit::Kind::Unknown: break;
    }
    return {};
}

std::string rateSentence(const Advice& advice)
{
    const PlayVerdict& verdict = advice.verdict;
    const std::string rate = formatRate(verdict.averageFps);
    const bool capChanges = verdict.limit.kind == Limit::Kind::Cap
        && std::ranges::any_of(advice.findings, [](const Finding& finding) {
                                return finding.kind == FindingKind::CapChange && finding.has(Figure::Count);
                            });
    const std::string limit = (advice.hasIdleFrames ? Core::tr(" while it draws") : "")
        + (capChanges ? Core::tr(", under a cap that changes") : limitClause(verdict));
    const bool isAllPlay = std::ranges::all_of(
        advice.segments, [](const Segment& segment) { return segment.kind == SegmentKind::Play; });
    if (advice.isSampled)
        return isAllPlay ? Core::tr("Its samples average {} FPS{}.", rate, limit)
                         : Core::tr("Its samples of play average {} FPS{}.", rate, limit);
    return isAllPlay ? Core::tr("It averages {} FPS{}.", rate, limit)
                     : Core::tr("Its play averages {} FPS{}.", rate, limit);
}

std::string seenHitchesText(const PlayVerdict& verdict)
{
    const std::string longest = formatMs(toMs(verdict.longestHitch));
    if (verdict.seenHitches == 1)
        return verdict.gaps == 0 ? Core::tr("one hitch of {}", longest)
                                 : Core::tr("one gap of {} on the display", longest);
    if (verdict.gaps == verdict.seenHitches)
        return Core::tr("{} gaps of up to {} on the display", verdict.gaps, longest);
    return verdict.gaps == 0
        ? Core::tr("{} hitches of up to {}", verdict.seenHitches, longest)
        : Core::tr("{} hitches or display gaps, one of {}", verdict.seenHitches, longest);
}

/// For play that has no fault.
std::string calmSentence(const Advice& advice)
{
    const PlayVerdict& verdict = advice.verdict;
    if (verdict.averageFps < lowestSmoothFps)
        return Core::tr("That is too slow to look smooth.");
    if (advice.isSampled)
        return Core::tr("The log is sampled, so single frames are not judged.");
    // Frames that the display skips make motion uneven, so that is not called smooth.
    const bool isSmooth = verdict.smoothness == Smoothness::Smooth && verdict.neverShownPercent == 0;
    if (verdict.seenHitches > 0)
        return isSmooth ? Core::tr("It is smooth, but for {}.", seenHitchesText(verdict))
                        : Core::tr("It has {}.", seenHitchesText(verdict));
    if (verdict.neverShownPercent > 0)
        return Core::tr("It has no hitch on the display, but {} of its frames are never shown.",
                        formatPercent(verdict.neverShownPercent));
    if (!isSmooth)
        return {};
    return verdict.hitches == 0 ? Core::tr("It is smooth, with no hitches.")
                                : Core::tr("It is smooth on the display.");
}

/// The median of frames that alternate falls on either side by chance.
std::string usualTimeSentence(const Advice& advice)
{
    constexpr double mostFramesPercent = 50;
    const auto cadence = std::ranges::find(advice.findings, FindingKind::UnevenCadence, &Finding::kind);
    if (cadence == advice.findings.end() || (*cadence)[Figure::SharePct] < mostFramesPercent)
        return Core::tr("The usual frame takes {}.", formatMs(toMs(advice.usualFrame.time)));
    return Core::tr("The usual frame takes from {} to {}.", formatMs((*cadence)[Figure::ShortMs]),
                    formatMs((*cadence)[Figure::LongMs]));
}

/// A title, made fit to follow a colon. A user's name stays as it is.
std::string continuedTitle(const Finding& finding, const Advice& advice)
{
    std::string title = textOf(finding, advice).title;
    const bool isUsers =
        !finding.blame.parts.empty() && title.starts_with(labelOf(finding.blame.parts.front()));
    if (!isUsers && !title.starts_with("CPU") && !title.starts_with("GPU"))
        title.replace(0, 1, lowered(title.substr(0, 1)));
    return title;
}

std::string usualPartText(const Part& part)
{
    const std::string time = formatMs(toMs(part.time));
    const bool isFunction = part.kind == Part::Kind::Function;
    if (isFunction && !part.waitedIn.empty())
        return Core::tr("{} ({} on {}, which the frame waits for)", labelOf(part), time,
                        shownThreadName(part.thread));
    if (isFunction && part.category == ZoneCategory::Wait)
        return part.calledIn.empty()
            ? Core::tr("{} ({} of waiting)", labelOf(part), time)
            : Core::tr("{} ({} of waiting, mostly in {})", labelOf(part), time, part.calledIn);
    return !isFunction && part.total > partOf(part.time, holdsOtherParts)
        ? Core::tr("{} ({} outside the parts within it)", labelOf(part), time)
        : Core::tr("{} ({})", labelOf(part), time);
}

} // namespace

std::string summaryOf(const Advice& advice)
{
    const PlayVerdict& verdict = advice.verdict;
    if (advice.longestSample)
        return Core::tr("The log holds only each period's longest frame, of up to {}, so it does not tell "
                        "the frame rate. Log the frame rate too, or record every frame.",
                        formatMs(toMs(*advice.longestSample)));
    if (verdict.frames == 0)
        return advice.segments.empty() ? Core::tr("There are no frames to judge.")
                                       : Core::tr("It holds no play to judge, only loading or idle time.");
    std::string text = rateSentence(advice);
    if (verdict.onePercentLowFps)
        say(text,
            verdict.lowestOnePercentLowFps > 0
                    && 2 * verdict.lowestOnePercentLowFps < *verdict.onePercentLowFps
                ? Core::tr("The log's own 1 % low is usually {} FPS, and {} at its worst.",
                           formatRate(*verdict.onePercentLowFps), formatRate(verdict.lowestOnePercentLowFps))
                : Core::tr("The log's own 1 % low is usually {} FPS.",
                           formatRate(*verdict.onePercentLowFps)));
    if (!advice.hasFault()) {
        if (hasKind(advice.findings, FindingKind::CapChange) && verdict.limit.kind != Limit::Kind::Cap)
            say(text,
                Core::tr("{}.",
                         textOf(*std::ranges::find(advice.findings, FindingKind::CapChange, &Finding::kind),
                                advice)
                             .title));
        say(text,
            verdict.isJudged ? calmSentence(advice)
                             : Core::tr("{} are too few to judge. Record ten seconds or more.",
                                        Core::counted(static_cast<std::int64_t>(verdict.frames),
                                                      advice.isSampled ? Noun::Row : Noun::Frame)));
        return text;
    }
    const Finding& worst = advice.findings.front();
    const bool hasFarLonger = worst.has(Figure::Hitches)
        && toMs(verdict.longestHitch) >= farLongerFactor * worst[Figure::WorstMs]
        && verdict.longestHitch - advice.usualFrame.time >= alwaysFeltExcess;
    if (worst.kind == FindingKind::QueuedFrames
        && std::ranges::count(advice.findings, Severity::Fault, &Finding::severity) == 1)
        say(text, calmSentence(advice));
    if (worst.kind == FindingKind::LowRate)
        say(text, Core::tr("That is too slow to look smooth."));
    else if (hasFarLonger)
        say(text,
            Core::tr("Among its faults: {}. Other hitches take up to {}.", continuedTitle(worst, advice),
                     formatMs(toMs(verdict.longestHitch))));
    else
        say(text, Core::tr("The main fault: {}.", continuedTitle(worst, advice)));
    if (worst.kind == FindingKind::Freeze)
        say(text, textOf(worst, advice).suspicion);
    if (const auto queue = std::ranges::find(advice.findings, FindingKind::QueuedFrames, &Finding::kind);
        queue != advice.findings.end() && queue->severity == Severity::Fault && worst.kind != queue->kind)
        say(text, Core::tr("It also has {}.", textOf(*queue, advice).title));
    if (advice.recommendation.cures == worst.kind && advice.recommendation.changesAnything())
        say(text, actionOf(advice.recommendation));
    return text;
}

std::string usualFrameText(const Advice& advice)
{
    const UsualFrame& usual = advice.usualFrame;
    std::vector<std::string> parts;
    for (const Part& part : usual.parts) {
        if (parts.size() < mostPartsQuoted && part.series != knownSeries[indexOf(series::gpuBusy)].key)
            parts.push_back(usualPartText(part));
    }
    const Limit& limit = advice.verdict.limit;
    const bool isOnACard =
        hasKind(advice.findings, FindingKind::LowRate)
        || std::ranges::any_of(advice.findings, [](const Finding& finding) {
               return finding.has(Figure::CapFps)
                   && (finding.kind == FindingKind::GpuBound || finding.kind == FindingKind::CpuBound);
           });
    const bool isOfOneLevel = limit.kind != Limit::Kind::Cap || limit.capFps;
    std::string details;
    if (!parts.empty() && usual.parts.front().kind == Part::Kind::Function)
        say(details,
            Core::tr("Its costliest functions, with the libraries that they call: {}.",
                     joined(parts, Core::tr(", "))));
    else if (!parts.empty()
             && (usual.parts.front().time >= partOf(usual.time, leastQuotedShare)
                 || (limit.capFps && usual.parts.front().kind != Part::Kind::Column)))
        say(details,
            parts.size() == 1 ? Core::tr("Its largest timed part is {}.", parts.front())
                              : Core::tr("Its largest timed parts are {}.", joined(parts, Core::tr(", "))));
    if (const auto outer = std::ranges::max_element(usual.parts, {}, &Part::total); !details.empty()
        && outer->kind == Part::Kind::Column && outer - usual.parts.begin() >= std::ssize(parts))
        say(details,
            Core::tr("With the parts within it, {} takes {}.", labelOf(*outer),
                     formatMs(toMs(outer->total))));
    if (usual.gpuTime)
        say(details,
            advice.isModelled
                ? Core::tr("The modelled GPU is busy with it for {}.", formatMs(toMs(*usual.gpuTime)))
                : Core::tr("The GPU is busy with it for {}.", formatMs(toMs(*usual.gpuTime))));
    if (!isOnACard && isOfOneLevel && limit.basis != Limit::Basis::GpuTime)
        say(details, limitText(limit));
    if (details.empty() || !advice.verdict.isJudged)
        return {};
    std::string text = usualTimeSentence(advice);
    say(text, details);
    return text;
}

std::string segmentLabel(const Segment& segment)
{
    switch (segment.kind) {
    case SegmentKind::Start: return Core::tr("Start");
    case SegmentKind::Loading: return Core::tr("Loading");
    case SegmentKind::Idle: return Core::tr("Idle");
    case SegmentKind::Play: break;
    }
    return segment.limit.capFps ? Core::tr("Cap at {}", formatRate(segment.limit.nominalFps))
                                : Core::tr("Play");
}

std::string actionOf(const Recommendation& recommendation)
{
    std::string text;
    if (recommendation.fixedTime)
        say(text, Core::tr("Step at {} Hz.", formatRate(toHertz(*recommendation.fixedTime))));
    if (recommendation.targetFps)
        say(text, Core::tr("Cap at {} FPS.", formatNumber(*recommendation.targetFps)));
    if (recommendation.sync == SyncMode::Vrr)
        say(text, Core::tr("Keep variable refresh on."));
    else if (recommendation.sync)
        say(text, recommendation.keepsSync ? Core::tr("Keep vsync on.") : Core::tr("Turn on vsync."));
    if (recommendation.lowLatency)
        say(text, Core::tr("Turn on low latency."));
    if (recommendation.interpolate)
        say(text, Core::tr("Turn on interpolation."));
    return text.empty() ? Core::tr("Keep the step and the cap as they are.") : text;
}

std::string reasonOf(const Advice& advice)
{
    const Recommendation& advised = advice.recommendation;
    const Duration step = advice.game.settings.fixedTime.value_or(Duration::zero());
    const Duration cost = advice.game.stepCost.value_or(Duration::zero());
    if (advised.cures == FindingKind::Spiral && !advised.fixedTime)
        return Core::tr("A step costs {}, which is too much for any usual step rate, so the step itself must "
                        "get cheaper.",
                        formatDuration(cost));
    std::string text;
    if (advised.fixedTime)
        say(text,
            Core::tr("At {} Hz the steps need {:.0f} % of real time. At {} Hz they need {:.0f} %, if a step "
                     "costs the same.",
                     formatRate(toHertz(step)), 100 * fractionOf(cost, step),
                     formatRate(toHertz(*advised.fixedTime)), 100 * fractionOf(cost, *advised.fixedTime)));
    if (advised.cures == FindingKind::RateMismatch) {
        say(text, Core::tr("A game that the display paces cannot drift against it."));
        if (!advised.lowLatency && advice.game.settings.lowLatency != true)
            say(text, Core::tr("Its queue may fill, though, which adds latency."));
    } else if (advised.cures == FindingKind::QueuedFrames) {
        say(text,
            advised.targetFps
                ? Core::tr("Just under the rate that fills the queue, frames do not wait in it.")
                : Core::tr("A frame that starts as late as is safe does not wait in the queue."));
    } else if (advised.targetFps) {
        say(text,
            Core::tr(
                "The game cannot hold its cap of {} FPS, while nine frames of ten are quick enough for {}.",
                formatRate(advice.game.settings.targetFps.value_or(0)), formatRate(*advised.targetFps)));
    }
    if (advised.interpolate)
        say(text,
            advised.fixedTime
                ? Core::tr("Interpolation hides the longer step.")
                : Core::tr("Frames run uneven numbers of steps. Interpolation hides that at any frame rate, "
                           "needs no more steps, and adds {} of latency on average.",
                           formatMs(toMs(step) / 2)));
    say(text, expectedLatencyText(advice));
    if (!text.empty())
        return text;
    return advice.game.settings.fixedTime
        ? Core::tr("Nothing was found that another step or cap would cure.")
        : Core::tr("The game's step is not known: name its engine or its step to have that judged too.");
}

} // namespace stepscope
