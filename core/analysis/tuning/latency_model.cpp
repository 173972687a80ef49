#include "latency_model.h"

#include "analysis/findings/kinds/seen_display.h"
#include "base/median.h"
#include "display/modelled_frames.h"
#include "engines/frame_work.h"

namespace stepscope {
namespace {

constexpr std::size_t mostModelledFrames = 2000;
constexpr double displaysSlack = 0.0005;
constexpr double mostRateError = 0.1;
/// A frame this many times the usual one is a hitch, and says nothing of the usual latency.
constexpr double hitchFactor = 3;

/// Of frames that the model has timed. A row's latency is that of the frame that began where its delta did.
DisplayPoint measureModelled(const Capture& frames, FrameRange range, bool waitsForSteps)
{
    std::vector<double> deltas;
    frames.forEachDelta(range, [&](Duration delta) { deltas.push_back(toMs(delta)); });
    const double longestMs = hitchFactor * medianOf(std::move(deltas));
    std::vector<double> latencies;
    double squares = 0;
    double inputs = 0;
    double inputWeight = 0;
    double shownAt = missingValue;
    double lastShownAt = missingValue;
    double seenAt = missingValue;
    for (std::size_t next = range.end - 1; next > range.begin; --next) {
        const double start = toMs(frames.time(next - 1));
        const double delta = toMs(frames.delta(next - 1));
        if (const double latency = frames.value(series::latency, next); !std::isnan(latency)) {
            const bool isUsual = std::max(delta, toMs(frames.delta(next))) <= longestMs;
            squares += latencies.empty() || !isUsual ? 0 : std::pow(latency - latencies.back(), 2);
            latencies.push_back(latency);
            shownAt = start + latency;
            lastShownAt = std::fmax(lastShownAt, shownAt);
        }
        if (!waitsForSteps || frames.value(series::fixedSteps, next - 1) > 0)
            seenAt = shownAt;
        if (!std::isnan(seenAt) && delta <= longestMs) {
            inputs += delta * (seenAt - start + delta / 2);
            inputWeight += delta;
        }
    }
    const auto shown = static_cast<double>(latencies.size());
    return {.fps = 1000 * (shown - 1) / (lastShownAt - shownAt),
            .latencyMs = medianOf(std::move(latencies)),
            .inputLatencyMs = inputs / inputWeight,
            .unevenMs = std::sqrt(squares / shown)};
}

Capture replayWith(const LatencyModel& model, DisplayChoice choice, std::optional<Duration> step)
{
    ReplayOptions options = model.game.replayOptions();
    options.display = model.game.display;
    options.display.sync = choice.sync;
    // A real cap at the refresh rate drifts against the display, which may fill the queue for good.
    const bool fillsQueue = choice.sync == SyncMode::Vsync && !model.capture.knows(series::modelledSync)
        && choice.cap >= 0.999 * *options.display.refreshRate;
    options.overrides.targetFps = fillsQueue ? 0 : choice.cap;
    options.overrides.lowLatency = choice.lowLatency;
    options.overrides.fixedTime = step ? step : options.overrides.fixedTime;
    options.fixedLoad = step && step != model.game.settings.fixedTime ? model.game.stepCost : std::nullopt;
    return replay(model.capture, model.frames, options);
}

double compositorMs(const LatencyModel& model, SyncMode sync)
{
    const bool isOnRefreshes = sync == SyncMode::Vsync || sync == SyncMode::Mailbox;
    return model.isComposed && isOnRefreshes ? 1000 / *model.game.display.refreshRate : 0;
}

/// The start, while the queue fills or low latency learns, is left out.
FrameRange settledPart(FrameRange frames)
{
    return {frames.begin + frames.size() / 5, frames.end};
}

void checkAgainst(const RecordedLatency& recorded, LatencyModel& model)
{
    const Capture replayed = replayWith(model, model.now.choice, std::nullopt);
    // A recorder sees neither steps nor interpolation.
    const DisplayPoint modelled = measureModelled(replayed, settledPart(replayed.all()), false);
    const auto errorOf = [](std::pair<double, double> ms) { return std::abs(ms.second / ms.first - 1); };
    const double laterMs = compositorMs(model, model.now.choice.sync);
    std::pair worst(recorded.latencyMs, modelled.latencyMs + laterMs);
    if (const std::pair input(recorded.inputMs.value_or(0), modelled.inputLatencyMs + laterMs);
        recorded.inputMs > 0 && errorOf(input) > errorOf(worst))
        worst = input;
    const double rateError = errorOf({model.capture.seconds(model.frames), replayed.seconds(replayed.all())});
    model.recordedAndModelledMs = worst;
    using enum LatencyModel::Trust;
    const DisplayOptions& display = model.game.display;
    if (!display.sync && !display.refreshRate)
        model.trust = UnknownDisplay;
    else
        model.trust =
            errorOf(worst) <= LatencyModel::mostError && rateError <= mostRateError ? Checked : Refuted;
}

bool outrunsHiddenCap(const LatencyModel& model, DisplayChoice choice)
{
    double fps = choice.cap > 0 ? choice.cap : limits::maxTargetFps;
    if (choice.sync == SyncMode::Vsync || choice.sync == SyncMode::Vrr)
        fps = std::min(fps, *model.game.display.refreshRate);
    return model.hiddenCapFps && choice != model.now.choice
        && fps > (1 + displaysSlack) * *model.hiddenCapFps;
}

void readWork(LatencyModel& model, std::optional<double> seenCap)
{
    const Capture& capture = model.capture;
    WorkReader reader(capture);
    FrameWork mean;
    const auto count = static_cast<std::int64_t>(model.frames.size());
    capture.forEach(model.frames, [&](const Frame& row) {
        const FrameWork work = reader.next(row);
        mean = {.cpu = mean.cpu + work.cpu / count, .gpu = mean.gpu + work.gpu / count};
    });
    const Duration gpu = model.game.display.gpuLoad.value_or(mean.gpu);
    model.isComposed = capture.value(series::composed, model.frames.end - 1) == 1;
    model.knowsCpuWork = knowsCpuWork(capture);
    model.knowsGpuWork = gpu > Duration::zero() || capture.knows(series::gpuDone);
    if (gpu > partOf(mean.cpu, 0.9))
        model.gpuFps = toHertz(gpu);
    if (!model.knowsCpuWork && seenCap && toSeconds(mean.cpu) * *seenCap > 0.9)
        model.hiddenCapFps = seenCap;
}

} // namespace

LatencyModel LatencyModel::of(const Play& play, const GameProfile& game, bool waitsForSteps)
{
    const Capture& capture = play.capture;
    const Segment& longest = *std::ranges::max_element(
        play.segments, {}, [](const Segment& segment) { return segment.frames.size(); });
    LatencyModel model{.capture = capture,
                       .frames = {longest.frames.end - std::min(longest.frames.size(), mostModelledFrames),
                                  longest.frames.end},
                       .game = game,
                       .waitsForSteps = waitsForSteps};
    if (capture.info.sampled || model.frames.size() < 2 * fewestFramesToJudge
        || capture.count(FrameTag::Generated, model.frames) > 0)
        return model;
    readWork(model, longest.limit.capFps);
    DisplayOptions& display = model.game.display;
    const SyncMode sync = display.refreshRate ? display.sync.value_or(SyncMode::Vsync) : SyncMode::Off;
    const double seenCap =
        std::clamp(longest.limit.capFps.value_or(0), limits::minTargetFps, limits::maxTargetFps);
    const double cap = game.settings.targetFps.value_or(longest.limit.capFps ? seenCap : 0);
    // Without a cap of its own, the display's is the one that was seen.
    const bool isDisplays = !game.settings.targetFps && (sync == SyncMode::Vsync || sync == SyncMode::Vrr)
        && cap > (1 - displaysSlack) * *display.refreshRate;
    model.now.choice = {
        .cap = isDisplays ? 0 : cap, .sync = sync, .lowLatency = game.settings.lowLatency == true};

    const auto recorded = recordedLatencyOf(capture, {&model.frames, 1});
    const auto own = modelledDisplayAt(capture, model.frames.end - 1);
    if (recorded && !own && recorded->frameMs > 0) {
        if (display.refreshRate && recorded->displayWaitMs)
            model.isComposed = model.isComposed && recorded->displayWaitMs >= 1000 / *display.refreshRate;
        // The queue is not recorded. Where it holds the loop back, it is the latency in frames.
        const double inFlight = (recorded->latencyMs - compositorMs(model, sync)) / recorded->frameMs;
        if (!display.queue)
            display.queue = static_cast<int>(std::clamp<double>(
                isDisplays || model.gpuFps ? std::round(inFlight) : std::ceil(inFlight) + 1, 2,
                limits::maxQueue));
        checkAgainst(*recorded, model);
    } else if (model.knowsCpuWork || (model.knowsGpuWork && !longest.limit.capFps)
               || (display.refreshRate && (capture.knows(series::present) || !seenDisplayOf(play).sync))) {
        // Frame times that lie on refreshes tell nothing of the work in them.
        model.trust = Trust::Unchecked;
    }

    const DisplayChoice choice = model.now.choice;
    if (const auto point = model.run(choice, std::nullopt, game.interpolates))
        model.now = *point;
    else if (model.givesFigures())
        model.trust = Trust::NoBasis;
    // Our own loop on this very model shows where its cap happens to stand between two refreshes.
    if (model.givesFigures() && own && display == *own) {
        const DisplayPoint seen = measureModelled(capture, settledPart(model.frames), waitsForSteps);
        const double interpolationMs =
            waitsForSteps && game.interpolates ? toMs(*game.settings.fixedTime) / 2 : 0;
        if (std::isfinite(seen.inputLatencyMs))
            model.now = {choice, seen.fps, seen.latencyMs, seen.inputLatencyMs + interpolationMs,
                         seen.unevenMs};
    }
    return model;
}

std::optional<DisplayPoint> LatencyModel::run(DisplayChoice choice, std::optional<Duration> step,
                                              bool interpolates) const
{
    if (!givesFigures() || (choice.sync != SyncMode::Off && !game.display.refreshRate)
        || outrunsHiddenCap(*this, choice))
        return std::nullopt;
    const Capture replayed = replayWith(*this, choice, step);
    DisplayPoint point = measureModelled(replayed, settledPart(replayed.all()), waitsForSteps);
    point.choice = choice;
    point.latencyMs += compositorMs(*this, choice.sync);
    point.inputLatencyMs += compositorMs(*this, choice.sync);
    if (waitsForSteps && interpolates)
        point.inputLatencyMs += toMs(step.value_or(*game.settings.fixedTime)) / 2;
    return std::isfinite(point.inputLatencyMs + point.fps + point.unevenMs) ? std::optional(point)
                                                                            : std::nullopt;
}

} // namespace stepscope
