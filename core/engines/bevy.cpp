#include "base/translate.h"
#include "loop/durations.h"
#include "models.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

/// Rust rounds the double's exact value, with ties to even. At half speed every odd delta is near a tie.
Duration nearestTo(double seconds)
{
    const double whole = std::floor(seconds);
    const double product = (seconds - whole) * 1e9;
    const double lost = std::fma(seconds - whole, 1e9, -product);
    const bool looksTied = product - std::floor(product) == 0.5;
    const double rounded =
        std::nearbyint(looksTied && lost != 0 ? product + std::copysign(0.5, lost) : product);
    return std::chrono::seconds(std::llround(whole)) + Duration(std::llround(rounded));
}

/// Bevy scales through seconds in a double, and does not carry the rounding error.
Duration atSpeed(Duration delta, double speed)
{
    if (speed == 1)
        return delta;
    const auto whole = std::chrono::floor<std::chrono::seconds>(delta);
    return nearestTo((static_cast<double>(whole.count()) + toSeconds(delta - whole)) * speed);
}

class BevyEngine final : public Engine {
public:
    explicit BevyEngine(const EngineSetup& setup) : m_settings(setup.settings) {}

    void advance(Frame& frame) override
    {
        const Duration kept = std::min(frame.delta, m_settings.maxDelta.value_or(frame.delta));
        frame.set(series::updateDelta, atSpeed(kept, m_settings.timeScale));
        frame.set(series::dropped, atSpeed(frame.delta - kept, m_settings.timeScale));
        m_overstep += *frame.get(series::updateDelta);
        takeWholeSteps(m_overstep, m_settings.fixedTime, frame);
        frame.set(series::alpha, fractionOf(m_overstep, m_settings.fixedTime));
        frame.settings = {.fixedTime = m_settings.fixedTime,
                          .timeScale = m_settings.timeScale,
                          .maxDelta = m_settings.maxDelta};
    }

private:
    LoopSettings m_settings;
    Duration m_overstep{};
};

std::string bevyCode(const GameChanges& wanted)
{
    const SettingOverrides& changes = wanted.settings;
    std::string text;
    if (const auto step = changes.fixedTime) {
        const auto hertz = wholeHertz(*step);
        text += hertz
            ? fmt::format("app.insert_resource(Time::<Fixed>::from_hz({}.0));\n", *hertz)
            : fmt::format("app.insert_resource(Time::<Fixed>::from_seconds({:.9f}));\n", toSeconds(*step));
    }
    if (changes.targetFps > 0)
        text += fmt::format("// Bevy has no frame cap of its own: hold {:g} FPS with vsync or a limiter.\n",
                            *changes.targetFps);
    if (wanted.sync) {
        constexpr std::array modes{"AutoNoVsync;", "Fifo;", "Mailbox; // panics where it is not supported",
                                   "Fifo; // variable refresh is the player's setting"};
        text += fmt::format("window.present_mode = PresentMode::{}\n",
                            modes.at(static_cast<std::size_t>(*wanted.sync)));
    }
    if (changes.lowLatency == true)
        text += "// Bevy cannot start a frame late by itself. A shorter queue helps, and may cost frames.\n"
                "window.desired_maximum_frame_latency = std::num::NonZero::new(1);\n";
    if (wanted.interpolation == Interpolation::TurnOn)
        text += "// To interpolate, blend by Time::<Fixed>::overstep_fraction().\n";
    return text;
}

} // namespace

EngineSpec bevyEngine()
{
    return {
        .name = "bevy",
        .title = "Bevy",
        .claim = Core::tr("matches Bevy 0.19.1"),
        .defaults = {.targetFps = 0, .fixedTime = periodOf(64), .maxDelta = std::chrono::milliseconds(250)},
        .loopSettings = {{LoopSetting::FixedTime, "timestep"},
                         {LoopSetting::MaxDelta, "max_delta"},
                         {LoopSetting::TimeScale, "relative_speed"}},
        .create = createAs<BevyEngine>,
        .code = bevyCode};
}

} // namespace stepscope
