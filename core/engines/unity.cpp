#include "capture/text/prose.h"
#include "loop/durations.h"
#include "loop/scheduler.h"
#include "models.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

class UnityEngine final : public Engine {
public:
    explicit UnityEngine(const EngineSetup& setup) : m_settings(setup.settings) {}

    void advance(Frame& frame) override
    {
        // The manual promises that deltaTime never exceeds the maximum, so the cap comes after the scale.
        const Duration scaled = m_scaler.scale(frame.delta, m_settings.timeScale);
        const Duration deltaTime = clampDelta(scaled, m_settings);
        m_accumulator += deltaTime;
        takeWholeSteps(m_accumulator, m_settings.fixedTime, frame);
        frame.updateDelta = deltaTime;
        frame.dropped = scaled - deltaTime;
        frame.alpha = fractionOf(m_accumulator, m_settings.fixedTime);
        frame.settings = {.fixedTime = m_settings.fixedTime,
                          .timeScale = m_settings.timeScale,
                          .maxDelta = m_settings.maxDelta};
    }

private:
    LoopSettings m_settings;
    TimeScaler m_scaler;
    Duration m_accumulator{};
};

std::string unitySnippet(const LoopSettings& settings)
{
    const auto hertz = wholeHertz(settings.fixedTime);
    std::string text = hertz ? fmt::format("Time.fixedDeltaTime = 1f / {};\n", *hertz)
                             : fmt::format("Time.fixedDeltaTime = {}f;\n", toSeconds(settings.fixedTime));
    if (settings.maxDelta)
        text += fmt::format("Time.maximumDeltaTime = {:.7g}f;\n", toSeconds(*settings.maxDelta));
    if (settings.targetFps > 0) {
        text += "QualitySettings.vSyncCount = 0; // or it overrides the target\n";
        text += fmt::format("Application.targetFrameRate = {:.0f};\n", std::max(settings.targetFps, 1.0));
    }
    text += "// On each body that the camera sees:\n";
    return text + "// rigidbody.interpolation = RigidbodyInterpolation.Interpolate;\n";
}

} // namespace

EngineSpec unityEngine()
{
    return {.name = "unity",
            .title = "Unity",
            .claim = Prose::tr("follows Unity's manual; Unity itself was not run"),
            .defaults = {.targetFps = 0, .maxDelta = Duration(333'333'300)},
            .knobs = {{Knob::FixedTime, "Time.fixedDeltaTime"},
                      {Knob::MaxDelta, "Time.maximumDeltaTime"},
                      {Knob::TimeScale, "Time.timeScale"}},
            .create = createAs<UnityEngine>,
            .snippet = unitySnippet};
}

} // namespace stepscope
