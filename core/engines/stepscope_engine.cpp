#include "stepscope_engine.h"

#include "capture/text/prose.h"
#include "models.h"

namespace stepscope {

void StepscopeEngine::setSettings(const LoopSettings& settings)
{
    m_settings = settings;
    m_columns = FrameSettings::of(settings, {});
}

void StepscopeEngine::resumeAfter(const Frame& recorded)
{
    m_scheduler.resume(recorded.remainder.value_or(Duration::zero()), recorded.alpha.value_or(0), m_settings);
}

void StepscopeEngine::advance(Frame& frame)
{
    const FramePlan plan = m_scheduler.advance(frame.delta, m_settings, frame.events);
    frame.fixedSteps = plan.fixedSteps;
    frame.updateDelta = plan.updateDelta;
    frame.alpha = plan.alpha;
    frame.remainder = plan.remainder;
    frame.dropped = plan.dropped;
    frame.adjusted = plan.adjusted;
    frame.settings = m_columns;
}

EngineSpec stepscopeEngine()
{
    return {.name = "stepscope",
            .title = "Stepscope",
            .claim = Prose::tr("Stepscope's own scheduler"),
            .defaults = {.targetFps = 0},
            .knobs = {{Knob::FixedTime, "fixedTime"},
                      {Knob::MaxDelta, "maxDelta"},
                      {Knob::MaxSteps, "maxSteps"},
                      {Knob::TimeScale, "timeScale"},
                      {Knob::Steady, "steady"},
                      {Knob::Limiter, "limiter"}},
            .limitsAreOptional = true,
            .create = createAs<StepscopeEngine>};
}

} // namespace stepscope
