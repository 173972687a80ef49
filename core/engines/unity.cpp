#include "base/translate.h"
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
        frame.set(series::updateDelta, deltaTime);
        frame.set(series::dropped, scaled - deltaTime);
        frame.set(series::alpha, fractionOf(m_accumulator, m_settings.fixedTime));
        frame.settings = {.fixedTime = m_settings.fixedTime,
                          .timeScale = m_settings.timeScale,
                          .maxDelta = m_settings.maxDelta};
    }

private:
    LoopSettings m_settings;
    TimeScaler m_scaler;
    Duration m_accumulator{};
};

/// Unity ignores targetFrameRate while vSyncCount is above 0.
std::string unitySyncCode(SyncMode sync, double cap, double refreshRate)
{
    if (sync == SyncMode::Vsync) {
        constexpr double longestInterval = 4;
        const double interval = cap > 0 ? std::clamp(std::round(refreshRate / cap), 1.0, longestInterval) : 1;
        return fmt::format("QualitySettings.vSyncCount = {:.0f}; // {:g} FPS at {:g} Hz\n", interval,
                           refreshRate / interval, refreshRate);
    }
    std::string text;
    if (sync == SyncMode::Vrr)
        text = "// Variable refresh is a setting of the player's display and driver.\n";
    else if (sync == SyncMode::Mailbox)
        text = "// Unity has no setting for mailbox, so this only turns vsync off.\n";
    return text
        + fmt::format("QualitySettings.vSyncCount = 0;\nApplication.targetFrameRate = {:.0f};\n",
                      cap > 0 ? std::max(cap, 1.0) : -1);
}

std::string unityCode(const GameChanges& wanted)
{
    const SettingOverrides& changes = wanted.settings;
    std::string text;
    if (const auto step = changes.fixedTime) {
        const auto hertz = wholeHertz(*step);
        text += hertz ? fmt::format("Time.fixedDeltaTime = 1f / {};\n", *hertz)
                      : fmt::format("Time.fixedDeltaTime = {}f;\n", toSeconds(*step));
    }
    if (const auto most = changes.maxDelta.value_or(std::nullopt))
        text += fmt::format("Time.maximumDeltaTime = {:.7g}f;\n", toSeconds(*most));
    if (wanted.sync) {
        text += unitySyncCode(*wanted.sync, changes.targetFps.value_or(0), wanted.refreshRate.value_or(0));
    } else if (changes.targetFps > 0) {
        // Unity's reference for targetFrameRate advises vSyncCount, which takes 1 to 4.
        text += fmt::format(
            "// Vsync paces more evenly than targetFrameRate, so use it where it gives {0:.0f} FPS.\n"
            "double refresh = Screen.currentResolution.refreshRateRatio.value; // refreshRate before 2022.2\n"
            "int interval = (int)System.Math.Round(refresh / {0:.0f});\n"
            "bool fits = interval >= 1 && interval <= 4 && System.Math.Abs(refresh / interval - {0:.0f}) < "
            "1;\n"
            "QualitySettings.vSyncCount = fits ? interval : 0;\n"
            "Application.targetFrameRate = {0:.0f}; // used on mobile, and while vSyncCount is 0\n",
            std::max(*changes.targetFps, 1.0));
    }
    if (changes.lowLatency == true)
        text += "// Unity cannot start a frame late by itself. A shorter queue helps, and may cost frames.\n"
                "QualitySettings.maxQueuedFrames = 1;\n";
    if (wanted.interpolation == Interpolation::TurnOn)
        text += "// On each body that the camera sees:\n"
                "GetComponent<Rigidbody>().interpolation = RigidbodyInterpolation.Interpolate;\n";
    return text;
}

} // namespace

EngineSpec unityEngine()
{
    return {.name = "unity",
            .title = "Unity",
            .claim = Core::tr("follows Unity's manual; Unity itself was not run"),
            .defaults = {.targetFps = 0, .maxDelta = Duration(333'333'300)},
            .loopSettings = {{LoopSetting::FixedTime, "Time.fixedDeltaTime"},
                             {LoopSetting::MaxDelta, "Time.maximumDeltaTime"},
                             {LoopSetting::TimeScale, "Time.timeScale"}},
            .create = createAs<UnityEngine>,
            .code = unityCode};
}

} // namespace stepscope
