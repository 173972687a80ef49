#include "behaviour_list.h"
#include "latency_pacer.h"
#include "limiter.h"
#include "precise_wait.h"
#include "scheduler.h"

#include <stepscope/loop.h>
#include <stepscope/zone.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <stdexcept>
#include <utility>

namespace stepscope {

struct Loop::State {
    LoopSettings settings;
    Scheduler scheduler;
    Limiter limiter;
    LatencyPacer pacer;
    std::optional<PresentedFrame> presented;
    PreciseWait waiter;
    BehaviourList behaviours;

    std::atomic<bool> running = false;
    /// Held for a whole frame, so that a stop from another thread can wait for it.
    std::recursive_mutex frameMutex;
    bool inFrame = false;
    /// A frame ends when this changes under it, as with `stop(); start()` in a callback.
    std::uint64_t runNumber = 0;

    bool paused = false;
    std::int64_t singleStepsWaiting = 0;
    FrameEvents comingEvents;
    TimePoint lastFrameStart;
    std::int64_t frameCount = 0;
    std::int64_t stepCount = 0;
    Duration time{};

    /// A loop with no effects, for `rehearse()`.
    std::unique_ptr<State> warmUpLoop;

    [[nodiscard]] std::optional<LatencyPacer::Plan> lateStart() const
    {
        return settings.lowLatency ? std::optional(pacer.plan(limiter.deadline(), settings.targetFps))
                                   : std::nullopt;
    }

    FrameRecord runFrame(TimePoint now);
    FrameRecord planFrame(TimePoint now);
    void runPhases(FrameRecord& record);
    void rehearse() const;
};

FrameRecord Loop::State::runFrame(TimePoint now)
{
    class FrameScope {
    public:
        explicit FrameScope(State& state) : m_owner(state)
        {
            m_owner.inFrame = true;
            m_owner.behaviours.beginFrame();
        }
        ~FrameScope()
        {
            m_owner.inFrame = false;
            m_owner.behaviours.endFrame();
        }
        FrameScope(const FrameScope&) = delete;
        FrameScope& operator=(const FrameScope&) = delete;

    private:
        State& m_owner;
    };

    const std::scoped_lock lock(frameMutex);
    if (inFrame)
        throw std::logic_error("Loop::frame() was called from one of its own callbacks");
    if (!running)
        return {};

    const FrameScope scope(*this);
    FrameRecord record = planFrame(now);
    runPhases(record);
    pacer.frameTook(record.fixedCost + record.updateCost + record.lateCost + record.renderCost);
    return record;
}

FrameRecord Loop::State::planFrame(TimePoint now)
{
    FrameEvents events = std::exchange(comingEvents, {});
    if (paused)
        events.add(FrameEvent::Pause);
    if (singleStepsWaiting > 0) {
        --singleStepsWaiting;
        events.add(FrameEvent::Step);
    }
    const Duration delta = std::max(now - std::exchange(lastFrameStart, now), Duration::zero());
    time += delta;
    pacer.frameBegan(frameCount + 1, now, lateStart());
    limiter.frameBegan(now);

    const FramePlan plan = scheduler.advance(delta, settings, events);
    return {.frame = ++frameCount,
            .time = time,
            .delta = delta,
            .fixedSteps = plan.fixedSteps,
            .updateDelta = plan.updateDelta,
            .alpha = plan.alpha,
            .remainder = plan.remainder,
            .dropped = plan.dropped,
            .adjusted = plan.adjusted,
            .settings = settings,
            .events = events,
            .began = now,
            .presented = std::exchange(presented, std::nullopt)};
}

void Loop::State::runPhases(FrameRecord& record)
{
    const auto mayGoOn = [this, run = runNumber] { return running && run == runNumber; };
    // The clock is read here only to measure.
    auto lap = [last = Clock::now()]() mutable {
        const TimePoint now = Clock::now();
        return now - std::exchange(last, now);
    };

    const Duration step = record.settings.fixedTime;
    FrameTime frameTime{.delta = step,
                        .unscaledDelta = record.delta,
                        .fixedTime = step,
                        .alpha = record.alpha,
                        .frame = record.frame,
                        .step = stepCount};
    const auto runPhase = [&](const char* name, BehaviourList::Method phase) {
        const detail::LiteralZone zone(name, nullptr, warmUpLoop != nullptr); // a rehearsal leaves no trace
        behaviours.run(phase, frameTime, mayGoOn);
    };
    std::int64_t stepsRun = 0;
    for (; stepsRun < record.fixedSteps && mayGoOn(); ++stepsRun) {
        frameTime.step = ++stepCount;
        runPhase("FixedUpdate", &Behaviour::fixedUpdate);
    }
    if (stepsRun > 0)
        record.fixedCost = lap();
    if (stepsRun < record.fixedSteps) {
        record.dropped += (record.fixedSteps - stepsRun) * step;
        record.fixedSteps = stepsRun;
        record.events.add(FrameEvent::CutShort);
    }

    frameTime.delta = record.updateDelta;
    runPhase("Update", &Behaviour::update);
    record.updateCost = lap();
    runPhase("LateUpdate", &Behaviour::lateUpdate);
    record.lateCost = lap();
    runPhase("Render", &Behaviour::render);
    record.renderCost = lap();
}

/// A sleep leaves the processor's caches cold, and the misses then delay the first callback unevenly.
/// Running the same code just before the spin halves that.
void Loop::State::rehearse() const
{
    warmUpLoop->time = {};
    warmUpLoop->lastFrameStart = {};
    warmUpLoop->runFrame(TimePoint(warmUpLoop->settings.fixedTime));
}

Loop::Loop() : Loop(LoopSettings{}) {}

Loop::Loop(const LoopSettings& settings) : m_state(std::make_unique<State>())
{
    setSettings(settings);
    m_state->warmUpLoop = std::make_unique<State>();
    m_state->warmUpLoop->running = true;
    m_state->warmUpLoop->behaviours.add(Phase::Update, [](const FrameTime&) {});
}

Loop::~Loop() = default;

BehaviourId Loop::add(Behaviour& behaviour)
{
    return m_state->behaviours.add(behaviour);
}

BehaviourId Loop::onFixedUpdate(Callback callback)
{
    return m_state->behaviours.add(Phase::FixedUpdate, std::move(callback));
}

BehaviourId Loop::onUpdate(Callback callback)
{
    return m_state->behaviours.add(Phase::Update, std::move(callback));
}

BehaviourId Loop::onLateUpdate(Callback callback)
{
    return m_state->behaviours.add(Phase::LateUpdate, std::move(callback));
}

BehaviourId Loop::onRender(Callback callback)
{
    return m_state->behaviours.add(Phase::Render, std::move(callback));
}

void Loop::remove(BehaviourId id)
{
    m_state->behaviours.remove(id);
}

void Loop::setEnabled(BehaviourId id, bool enabled)
{
    m_state->behaviours.setEnabled(id, enabled);
}

const LoopSettings& Loop::settings() const
{
    return m_state->settings;
}

void Loop::setSettings(const LoopSettings& settings)
{
    validate(settings);
    m_state->settings = settings;
    m_state->limiter.setTarget(settings.targetFps, settings.limiter);
}

void Loop::start(TimePoint now)
{
    if (m_state->running.exchange(true))
        return;
    ++m_state->runNumber;
    m_state->comingEvents.add(FrameEvent::Start);
    m_state->lastFrameStart = now;
    m_state->limiter.restart(now);
}

void Loop::stop()
{
    m_state->running = false;
    m_state->waiter.interrupt();
    const std::scoped_lock afterCurrentFrame(m_state->frameMutex);
}

bool Loop::isRunning() const
{
    return m_state->running;
}

void Loop::setPaused(bool paused)
{
    m_state->paused = paused;
    if (!paused)
        m_state->singleStepsWaiting = 0;
}

bool Loop::lacksFixedUpdate() const
{
    return m_state->behaviours.lacksFixedUpdate();
}

bool Loop::isPaused() const
{
    return m_state->paused;
}

void Loop::singleStep()
{
    if (m_state->paused)
        ++m_state->singleStepsWaiting;
}

void Loop::resetClock(TimePoint now)
{
    m_state->comingEvents.add(FrameEvent::Reset);
    m_state->lastFrameStart = now;
    m_state->limiter.restart(now);
}

void Loop::presented(const Presentation& report)
{
    if (const auto began = m_state->pacer.observe(report))
        m_state->presented = {.began = *began,
                              .latency = report.shown ? std::optional(*report.shown - *began) : std::nullopt};
}

TimePoint Loop::deadline() const
{
    const auto late = m_state->lateStart();
    return late ? late->start : m_state->limiter.deadline();
}

TimePoint Loop::wait()
{
    return m_state->waiter.until(deadline(), m_state->settings.waitMode, m_state->running,
                                 [this] { m_state->rehearse(); });
}

FrameRecord Loop::frame(TimePoint now)
{
    return m_state->runFrame(now);
}

std::optional<FrameRecord> Loop::tick(TimePoint now)
{
    if (!isRunning() || !m_state->limiter.admitsTick(now))
        return std::nullopt;
    const FrameRecord record = frame(now);
    return record.frame > 0 ? std::optional(record) : std::nullopt;
}

} // namespace stepscope
