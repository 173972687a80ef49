#include "replay.h"

#include "base/errors.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "display/modelled_frames.h"
#include "loop/durations.h"
#include "modelled_loop.h"
#include "stepscope_engine.h"

#include <utility>

namespace stepscope {
namespace {

/// Calls `visit` with each frame as the game's loop saw it: without generated frames, and timed from
/// one start on the CPU to the next where the capture knows that.
template <typename Visitor>
void forEachLoopFrame(const Capture& source, FrameRange range, Visitor visit)
{
    // A row's CPU interval ends where the next frame starts, so it is that frame's deltaTime, and
    // goes with that frame's time on the display.
    std::optional<Frame> waiting;
    Duration generatedDelta{};
    Duration generatedDisplayed{};
    source.forEach(range, [&](const Frame& row) {
        if (row.tags.has(FrameTag::Generated)) {
            generatedDelta += row.delta;
            generatedDisplayed += row.get(series::displayed).value_or(Duration::zero());
            return;
        }
        // A spreadsheet may have filled the empty cells with zeros.
        const bool knowsCpu =
            row.get(series::cpuDelta) > Duration::zero() || row.get(series::cpuDelta) == row.delta;
        if (!knowsCpu && !waiting && generatedDelta == Duration::zero()) {
            visit(row);
            return;
        }
        Frame frame = row;
        frame.delta = knowsCpu ? *row.get(series::cpuDelta) : row.delta + generatedDelta;
        if (const auto displayed = frame.get(series::displayed))
            frame.set(series::displayed, *displayed + generatedDisplayed);
        generatedDelta = generatedDisplayed = Duration::zero();
        if (waiting) {
            waiting->set(series::displayed, frame.get(series::displayed));
            waiting->tags = frame.tags;
            visit(*std::exchange(waiting, std::nullopt));
        }
        if (knowsCpu)
            waiting = std::move(frame);
        else
            visit(frame);
    });
    if (waiting) {
        waiting->set(series::displayed, std::nullopt);
        visit(*waiting);
    }
}

DisplaySetup displayFor(const Capture& source, FrameRange range, const DisplayOptions& given)
try {
    const auto recorded = range.empty() ? std::nullopt : modelledDisplayAt(source, range.end - 1);
    return given.completedFrom(recorded.value_or(DisplayOptions())).setup();
} catch (const std::invalid_argument& error) {
    throw Error(error.what());
}

class Replay {
public:
    Replay(const Capture& source, FrameRange range, const ReplayOptions& options)
        : m_options(options),
          m_spec(engineNamed(options.engine)),
          m_setup(setUpEngine(options)),
          m_engine(m_spec.create(m_setup)),
          m_work(source)
    {
        const double cap = options.overrides.targetFps.value_or(0);
        if (options.modelsDisplay())
            m_loop.emplace(displayFor(source, range, options.display));
        m_shortestFrame = cap > 0 && !options.asTicks && !m_loop ? periodOf(cap) : Duration::zero();
        m_limiter.setTarget(cap, m_setup.settings.limiter);
        m_holdsTimes = cap == 0 && !options.fixedLoad && !m_loop;

        if (!range.empty() && followedSettings(source.settings(range.begin)))
            m_follower = dynamic_cast<StepscopeEngine*>(m_engine.get());
        m_isUnchanged = m_follower != nullptr && source.settings(range.begin).isOwnLoop() && m_holdsTimes
            && options.overrides == SettingOverrides{};
        if (options.fixedLoad && !source.knows(series::fixedSteps))
            m_baseline = m_spec.create(setUpEngine({.engine = options.engine}));

        m_result.info = {.format = source.info.format,
                         .stream = source.info.stream,
                         .countsLostFrames = m_isUnchanged,
                         .warnings = source.info.warnings};
        if (m_loop || (m_holdsTimes && source.knows(series::modelledSync)))
            m_result.info.system.push_back(modelledFact());
        describeEstimates(source);
    }

    void feed(const Frame& recorded)
    {
        const auto delta = deltaFor(recorded);
        if (!delta)
            return;
        const bool followsOn = recorded.number == m_frame.number + 1;
        m_frame.number = m_isUnchanged ? recorded.number : m_frame.number + 1;
        m_frame.delta = *delta;
        m_frame.time = m_isUnchanged ? recorded.time : m_frame.time + *delta;
        if (m_frame.time > limits::maxCaptureLength)
            throw Error(Core::tr("the replay is longer than the limit of 250 years"));
        m_frame.set(series::displayed, m_holdsTimes ? recorded.get(series::displayed) : std::nullopt);
        if (m_holdsTimes)
            m_frame.set(series::modelledSync, recorded.get(series::modelledSync)); // which labels those times
        m_frame.tags = m_holdsTimes ? recorded.tags : EnumSet<FrameTag>();

        if (const auto settings =
                m_follower != nullptr ? followedSettings(recorded.settings) : std::nullopt) {
            m_follower->setSettings(m_options.overrides.appliedTo(*settings));
            m_frame.events = recorded.events;
        }
        m_engine->advance(m_frame);
        if (m_isUnchanged && recorded.get(series::fixedSteps)
            && (!followsOn || recorded.events.has(FrameEvent::CutShort) || isOtherSteadyChoice(recorded)))
            adoptOutcome(recorded);
        if (m_loop)
            notePacing(pacingOf(recorded));
        else if (m_setup.settings.targetFps > 0)
            m_frame.settings.targetFps = m_setup.settings.targetFps;
        m_frame.settings.driver = "replay";
        if (m_options.fixedLoad)
            chargeSteps(recorded, *m_options.fixedLoad);
        if (m_loop)
            m_unsettled = m_frame;
        else
            m_result.append(m_frame);
    }

    [[nodiscard]] Capture result() &&
    {
        if (m_unsettled)
            settle(m_loop->display().newest());
        return std::move(m_result);
    }

private:
    /// What is not given is as it was recorded.
    [[nodiscard]] LoopSettings pacingOf(const Frame& recorded) const
    {
        const double cap = recorded.settings.targetFps.value_or(0);
        return m_options.overrides.appliedTo(
            {.targetFps = cap > 0 ? std::clamp(cap, limits::minTargetFps, limits::maxTargetFps) : 0,
             .lowLatency = recorded.get(series::lowLatency) == 1});
    }

    void notePacing(const LoopSettings& pacing)
    {
        m_frame.settings.targetFps = pacing.targetFps > 0 ? std::optional(pacing.targetFps) : std::nullopt;
        m_frame.set(series::lowLatency, pacing.lowLatency ? std::optional(1) : std::nullopt);
    }

    Duration runModel(const Frame& recorded, Duration extraWork)
    {
        FrameWork work = m_work.next(recorded);
        work.cpu = std::max(work.cpu + extraWork, Duration::zero());
        work.gpu = m_options.display.gpuLoad.value_or(work.gpu);
        const ModelledLoop::Outcome outcome = m_loop->run(work, pacingOf(recorded));
        if (outcome.settled)
            settle(*outcome.settled);
        return outcome.delta;
    }

    void settle(const Passage& passage)
    {
        recordPassage(passage, m_loop->display().setup(), *m_unsettled);
        m_result.append(*m_unsettled);
    }

    /// Empty for a tick that does not fire.
    std::optional<Duration> deltaFor(const Frame& recorded)
    {
        const double estimate = std::max(toSeconds(recorded.delta) + std::exchange(m_extraSeconds, 0),
                                         std::exchange(m_stepSeconds, 0));
        if (estimate > toSeconds(limits::maxDuration)) {
            throw Error(m_options.fixedLoad
                            ? Core::tr("frame {} would last over the limit of 24 hours: a spiral of death "
                                       "with no bound. Lengthen the step, or bound the steps",
                                       recorded.number)
                            : Core::tr("frame {} would last over the limit of 24 hours", recorded.number));
        }
        const Duration delta = m_options.fixedLoad ? fromSeconds(estimate) : recorded.delta;
        if (m_loop)
            return runModel(recorded, delta - recorded.delta);
        if (!m_options.asTicks)
            return std::max(delta, m_shortestFrame);

        if (m_now.time_since_epoch() > limits::maxCaptureLength)
            throw Error(Core::tr("the replay is longer than the limit of 250 years"));
        m_now += delta;
        if (!m_limiter.admitsTick(m_now))
            return std::nullopt;
        m_limiter.frameBegan(m_now);
        return m_now - std::exchange(m_lastFired, m_now);
    }

    /// Steady stepping picks one of two counts by the frames that it has seen, which a range lacks.
    [[nodiscard]] bool isOtherSteadyChoice(const Frame& recorded) const
    {
        if (!m_hasResumed || !recorded.settings.steady || !recorded.get(series::remainder))
            return false;
        const Duration step = *m_frame.settings.fixedTime;
        const Duration apart =
            std::chrono::abs(*m_frame.get(series::remainder) - *recorded.get(series::remainder));
        return std::chrono::round<std::chrono::microseconds>(apart - step).count() == 0;
    }

    /// At the start of a range, after lost frames and at a stop, only the recording knows the outcome.
    void adoptOutcome(const Frame& recorded)
    {
        m_frame.set(series::fixedSteps, recorded.get(series::fixedSteps));
        m_frame.set(series::alpha, recorded.get(series::alpha));
        m_frame.set(series::remainder, recorded.get(series::remainder));
        m_frame.set(series::dropped, recorded.get(series::dropped));
        m_frame.set(series::adjusted, recorded.get(series::adjusted));
        m_follower->resumeAfter(recorded);
        m_hasResumed = true;
    }

    /// A frame's steps lengthen the next frame.
    void chargeSteps(const Frame& recorded, Duration stepCost)
    {
        Frame before{.delta = recorded.delta};
        before.set(series::fixedSteps, recorded.get(series::fixedSteps));
        if (m_baseline)
            m_baseline->advance(before);
        m_stepSeconds =
            static_cast<double>(m_frame.get(series::fixedSteps).value_or(0)) * toSeconds(stepCost);
        m_extraSeconds = m_stepSeconds
            - static_cast<double>(before.get(series::fixedSteps).value_or(0)) * toSeconds(stepCost);
        m_frame.set(series::fixedCost, fromSeconds(std::min(m_stepSeconds, toSeconds(limits::maxDuration))));
    }

    void describeEstimates(const Capture& source)
    {
        std::vector<std::string>& warnings = m_result.info.warnings;
        if (m_loop)
            warnings.push_back(
                knowsCpuWork(source)
                    ? Core::tr("The frame times and latencies are modelled, from the work of each frame.")
                    : Core::tr("The frame times and latencies are modelled. Waits that the capture does not "
                               "show count as work on the CPU."));
        if (m_shortestFrame > Duration::zero())
            warnings.push_back(
                Core::tr("An estimate: frames under {} were lengthened to it, as a sleeping cap would.",
                         formatDuration(m_shortestFrame)));
        if (m_options.fixedLoad) {
            const std::string cost = formatDuration(*m_options.fixedLoad);
            warnings.push_back(m_baseline ? Core::tr("An estimate: each step more or fewer than the engine's "
                                                     "defaults would run changes the next frame by {}.",
                                                     cost)
                                          : Core::tr("An estimate: each step more or fewer than was recorded "
                                                     "changes the next frame by {}.",
                                                     cost));
        }
    }

    const ReplayOptions& m_options;
    const EngineSpec& m_spec;
    EngineSetup m_setup;
    std::unique_ptr<Engine> m_engine;
    StepscopeEngine* m_follower = nullptr; // the same engine, when it follows a recording's settings
    std::unique_ptr<Engine> m_baseline;    // guesses the steps of a capture that has none
    WorkReader m_work;
    std::optional<ModelledLoop> m_loop;
    std::optional<Frame> m_unsettled; // the newest, which the next may yet replace on the display
    bool m_holdsTimes = true;
    bool m_isUnchanged = false;
    bool m_hasResumed = false;

    Duration m_shortestFrame{};
    Limiter m_limiter;
    TimePoint m_now;
    TimePoint m_lastFired;
    double m_stepSeconds = 0;
    double m_extraSeconds = 0;

    Frame m_frame;
    Capture m_result;
};

} // namespace

std::optional<LoopSettings> followedSettings(const FrameSettings& recorded)
{
    if (!recorded.fixedTime)
        return std::nullopt;
    LoopSettings settings = recorded.toLoopSettings();
    if (!recorded.isOwnLoop()) {
        settings.fixedTime = std::clamp(settings.fixedTime, limits::minFixedTime, limits::maxFixedTime);
        settings.maxDelta = settings.maxDelta ? settings.maxDelta : LoopSettings().maxDelta;
    }
    return settings;
}

Capture replay(const Capture& source, FrameRange range, const ReplayOptions& options,
               const std::stop_token& stop)
{
    if (source.info.sampled)
        throw Error(
            Core::tr("this log is sampled: it holds some frames and not the others, so a loop cannot be run "
                     "over it. Record every frame (for MangoHud, log_interval=0)"));
    Replay run(source, range, options);
    forEachLoopFrame(source, range, [&](const Frame& frame) {
        throwIfStopped(stop);
        run.feed(frame);
    });
    return std::move(run).result();
}

} // namespace stepscope
