#include "replay.h"

#include "capture/errors.h"
#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "loop/durations.h"
#include "loop/limiter.h"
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
            generatedDisplayed += row.displayed.value_or(Duration::zero());
            return;
        }
        // A spreadsheet may have filled the empty cells with zeros.
        const bool knowsCpu = row.cpuDelta > Duration::zero() || row.cpuDelta == row.delta;
        if (!knowsCpu && !waiting && generatedDelta == Duration::zero()) {
            visit(row);
            return;
        }
        Frame frame = row;
        frame.delta = knowsCpu ? *row.cpuDelta : row.delta + generatedDelta;
        if (frame.displayed)
            *frame.displayed += generatedDisplayed;
        generatedDelta = generatedDisplayed = Duration::zero();
        if (waiting) {
            waiting->displayed = frame.displayed;
            waiting->tags = frame.tags;
            visit(*std::exchange(waiting, std::nullopt));
        }
        if (knowsCpu)
            waiting = std::move(frame);
        else
            visit(frame);
    });
    if (waiting) {
        waiting->displayed.reset();
        visit(*waiting);
    }
}

class Replay {
public:
    Replay(const Capture& source, FrameRange range, const ReplayOptions& options)
        : m_options(options),
          m_spec(engineNamed(options.engine)),
          m_setup(setUpEngine(options)),
          m_engine(m_spec.create(m_setup))
    {
        const double cap = options.overrides.targetFps.value_or(0);
        if (options.asTicks && !options.overrides.targetFps)
            throw Error(Prose::tr("--as-ticks needs --fps, the cap that chooses among the ticks"));
        if (options.overrides.limiter && !options.asTicks)
            throw Error(
                Prose::tr("--limiter chooses among a display's ticks, so it needs --as-ticks and --fps"));
        m_shortestFrame = cap > 0 && !options.asTicks ? periodOf(cap) : Duration::zero();
        m_limiter.setTarget(cap, m_setup.settings.limiter);
        m_holdsTimes = cap == 0 && !options.fixedLoad;

        if (!range.empty() && followedSettings(source.settings(range.begin)))
            m_follower = dynamic_cast<StepscopeEngine*>(m_engine.get());
        m_isUnchanged = m_follower != nullptr && source.settings(range.begin).isOwnLoop() && m_holdsTimes
            && options.overrides == SettingOverrides{};
        if (options.fixedLoad && !source.knows(FrameChunk::Field::FixedSteps))
            m_baseline = m_spec.create(setUpEngine({.engine = options.engine}));

        m_result.info = {.format = source.info.format,
                         .stream = source.info.stream,
                         .countsLostFrames = m_isUnchanged,
                         .warnings = source.info.warnings};
        describeEstimates();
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
            throw Error(Prose::tr("the replay is longer than the limit of 250 years"));
        m_frame.displayed = m_holdsTimes ? recorded.displayed : std::nullopt;
        m_frame.tags = m_holdsTimes ? recorded.tags : EnumSet<FrameTag>();

        if (const auto settings =
                m_follower != nullptr ? followedSettings(recorded.settings) : std::nullopt) {
            m_follower->setSettings(m_options.overrides.appliedTo(*settings));
            m_frame.events = recorded.events;
        }
        m_engine->advance(m_frame);
        if (m_isUnchanged && recorded.fixedSteps
            && (!followsOn || recorded.events.has(FrameEvent::CutShort) || isOtherSteadyChoice(recorded)))
            adoptOutcome(recorded);
        if (m_setup.settings.targetFps > 0)
            m_frame.settings.targetFps = m_setup.settings.targetFps;
        m_frame.settings.driver = "replay";
        if (m_options.fixedLoad)
            chargeSteps(recorded, *m_options.fixedLoad);
        m_result.append(m_frame);
    }

    [[nodiscard]] Capture result() && { return std::move(m_result); }

private:
    /// Empty for a tick that does not fire.
    std::optional<Duration> deltaFor(const Frame& recorded)
    {
        const double estimate = std::max(toSeconds(recorded.delta) + std::exchange(m_extraSeconds, 0),
                                         std::exchange(m_stepSeconds, 0));
        if (estimate > toSeconds(limits::maxDuration)) {
            throw Error(m_options.fixedLoad
                            ? Prose::tr("frame {} would last over the limit of 24 hours: a spiral of death "
                                        "with no bound. Lengthen the step, or bound the steps",
                                        recorded.number)
                            : Prose::tr("frame {} would last over the limit of 24 hours", recorded.number));
        }
        const Duration delta = m_options.fixedLoad ? fromSeconds(estimate) : recorded.delta;
        if (!m_options.asTicks)
            return std::max(delta, m_shortestFrame);

        if (m_now.time_since_epoch() > limits::maxCaptureLength)
            throw Error(Prose::tr("the replay is longer than the limit of 250 years"));
        m_now += delta;
        if (!m_limiter.admitsTick(m_now))
            return std::nullopt;
        m_limiter.frameBegan(m_now);
        return m_now - std::exchange(m_lastFired, m_now);
    }

    /// Steady stepping picks one of two counts by the frames that it has seen, which a range lacks.
    [[nodiscard]] bool isOtherSteadyChoice(const Frame& recorded) const
    {
        if (!m_hasResumed || !recorded.settings.steady || !recorded.remainder)
            return false;
        const Duration step = *m_frame.settings.fixedTime;
        const Duration apart = std::chrono::abs(*m_frame.remainder - *recorded.remainder);
        return std::chrono::round<std::chrono::microseconds>(apart - step).count() == 0;
    }

    /// At the start of a range, after lost frames and at a stop, only the recording knows the outcome.
    void adoptOutcome(const Frame& recorded)
    {
        m_frame.fixedSteps = recorded.fixedSteps;
        m_frame.alpha = recorded.alpha;
        m_frame.remainder = recorded.remainder;
        m_frame.dropped = recorded.dropped;
        m_frame.adjusted = recorded.adjusted;
        m_follower->resumeAfter(recorded);
        m_hasResumed = true;
    }

    /// A frame's steps lengthen the next frame.
    void chargeSteps(const Frame& recorded, Duration stepCost)
    {
        Frame before{.delta = recorded.delta, .fixedSteps = recorded.fixedSteps};
        if (m_baseline)
            m_baseline->advance(before);
        m_stepSeconds = static_cast<double>(m_frame.fixedSteps.value_or(0)) * toSeconds(stepCost);
        m_extraSeconds =
            m_stepSeconds - static_cast<double>(before.fixedSteps.value_or(0)) * toSeconds(stepCost);
        m_frame.cost(Cost::Fixed) = fromSeconds(std::min(m_stepSeconds, toSeconds(limits::maxDuration)));
    }

    void describeEstimates()
    {
        std::vector<std::string>& warnings = m_result.info.warnings;
        if (m_shortestFrame > Duration::zero())
            warnings.push_back(
                Prose::tr("An estimate: frames under {} were lengthened to it, as a sleeping cap would.",
                          formatDuration(m_shortestFrame)));
        if (m_options.fixedLoad) {
            const std::string cost = formatDuration(*m_options.fixedLoad);
            warnings.push_back(m_baseline
                                   ? Prose::tr("An estimate: each step more or fewer than the engine's "
                                               "defaults would run changes the next frame by {}.",
                                               cost)
                                   : Prose::tr("An estimate: each step more or fewer than was recorded "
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
            Prose::tr("this log is sampled: it holds some frames and not the others, so a loop cannot be run "
                      "over it. Record every frame (for MangoHud, log_interval=0)"));
    Replay run(source, range, options);
    forEachLoopFrame(source, range, [&](const Frame& frame) {
        throwIfStopped(stop);
        run.feed(frame);
    });
    return std::move(run).result();
}

} // namespace stepscope
