#include "base/errors.h"
#include "base/translate.h"
#include "godot_smoother.h"
#include "loop/durations.h"
#include "models.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace stepscope {
namespace {

/// Godot's clamp, which unlike std::clamp is defined when the bounds cross.
double bounded(double value, double low, double high)
{
    return value < low ? low : std::min(value, high);
}

std::int64_t floorOf(double value)
{
    return static_cast<std::int64_t>(std::floor(value));
}

/// The order of operations matters: ordinary 60 Hz input lands on step boundaries.
class GodotEngine final : public Engine {
public:
    explicit GodotEngine(const EngineSetup& setup)
        : m_settings(setup.settings),
          m_jitterFix(setup.extras.at("jitter_fix")),
          m_smooths(setup.extras.at("delta_smoothing") != 0)
    {
        const auto ticks = wholeHertz(m_settings.fixedTime);
        if (!ticks)
            throw Error(Core::tr("Godot takes a whole number of physics ticks a second, such as 60 Hz"));
        m_ticksPerSecond = static_cast<double>(*ticks);
        m_step = 1.0 / m_ticksPerSecond;
        std::iota(m_recent.begin(), m_recent.end(), 0);
        m_usual = m_recent;
    }

    void advance(Frame& frame) override
    {
        const std::chrono::microseconds measured = m_clock.advance(frame.delta);
        const double delta =
            static_cast<double>((m_smooths ? m_smoother.smooth(measured) : measured).count()) / 1e6;
        const double owed = delta + m_debt;
        std::int64_t steps = countSteps(owed);

        const double least = std::max(static_cast<float>(delta / 8), 1e-6F);
        const double simulated = owed - m_accumulator;
        double process = towardUsualDelta(owed);
        process = bounded(process, owed - m_jitterFix * m_step, owed + m_jitterFix * m_step);
        process = std::max(bounded(process, simulated, simulated + m_step), least);
        m_accumulator = process - simulated;
        if (m_accumulator > m_step) {
            const std::int64_t extra = floorOf(m_accumulator * m_ticksPerSecond);
            m_accumulator -= static_cast<double>(extra) * m_step;
            steps += extra;
        }
        m_debt = owed - process;

        const std::int64_t run = std::min(steps, m_settings.maxSteps.value_or(steps));
        const double dropped = static_cast<double>(steps - run) * m_step;
        const double scale = m_settings.timeScale; // it changes the size of a step, never the count
        frame.set(series::fixedSteps, run);
        frame.set(series::updateDelta, fromSeconds((process - dropped) * scale));
        frame.set(series::alpha, m_accumulator / m_step);
        frame.set(series::remainder, fromSeconds(m_accumulator * scale));
        frame.set(series::dropped, fromSeconds(dropped * scale));
        frame.settings = {.fixedTime = std::max(fromSeconds(m_step * scale), Duration(1)),
                          .timeScale = scale,
                          .maxSteps = m_settings.maxSteps};
    }

private:
    static constexpr std::size_t memory = 12;

    std::int64_t countSteps(double owed)
    {
        m_accumulator += owed;
        const double due = m_accumulator * m_ticksPerSecond;
        std::int64_t steps = floorOf(due);

        std::int64_t low = m_usual[0];
        std::int64_t high = low + 1;
        bool relearn = false;
        for (std::size_t k = 0; k + 1 < memory; ++k) {
            const std::int64_t wanted = m_usual[k + 1] - m_recent[k];
            if (wanted > high || wanted + 1 < low) {
                relearn = true;
                break;
            }
            low = std::max(low, wanted);
            high = std::min(high, wanted + 1);
        }
        if (steps < low) {
            steps = std::min(floorOf(due + m_jitterFix), low);
            relearn = relearn || steps < low;
        } else if (steps > high) {
            steps = std::max(floorOf(due - m_jitterFix), high);
            relearn = relearn || steps > high;
        }
        steps = std::max<std::int64_t>(steps, 0);
        m_accumulator -= static_cast<double>(steps) * m_step;

        for (std::size_t k = memory - 1; k > 0; --k)
            m_recent[k] = m_recent[k - 1] + steps;
        m_recent[0] = steps;
        for (std::size_t k = 0; relearn && k < memory; ++k)
            m_usual[k] = std::clamp(m_usual[k], m_recent[k] - 1, m_recent[k]);
        return steps;
    }

    [[nodiscard]] double towardUsualDelta(double delta) const
    {
        auto low = static_cast<double>(m_usual[0]);
        double high = low + 1;
        std::size_t frames = 2;
        for (; frames <= memory; ++frames) {
            const double least = static_cast<double>(m_usual[frames - 1]) / static_cast<double>(frames);
            const double most = static_cast<double>(m_usual[frames - 1] + 1) / static_cast<double>(frames);
            if (least > high)
                break;
            low = std::max(low, least);
            if (most < low)
                break;
            high = std::min(high, most);
        }
        return frames > 4 ? bounded(delta, low * m_step, high * m_step) : delta;
    }

    LoopSettings m_settings;
    double m_jitterFix;
    bool m_smooths;
    double m_ticksPerSecond = 0;
    double m_step = 0;

    CoarseClock<std::chrono::microseconds> m_clock;
    GodotSmoother m_smoother;
    double m_accumulator = 0;
    double m_debt = 0;
    /// Entry k is of the last k + 1 frames: the steps that they ran, and the usual value of that sum.
    std::array<std::int64_t, memory> m_recent{};
    std::array<std::int64_t, memory> m_usual{};
};

std::string godotCode(const GameChanges& wanted)
{
    const SettingOverrides& changes = wanted.settings;
    std::string text;
    if (changes.fixedTime)
        text += fmt::format("Engine.physics_ticks_per_second = {:.0f} # iterations_per_second in Godot 3\n",
                            std::max(toHertz(*changes.fixedTime), 1.0));
    if (changes.targetFps > 0)
        text += fmt::format("Engine.max_fps = {:.0f} # target_fps in Godot 3\n",
                            std::max(*changes.targetFps, 1.0));
    if (wanted.sync && changes.targetFps == 0)
        text += "Engine.max_fps = 0 # no cap\n";
    if (wanted.sync) {
        constexpr std::array modes{"DISABLED)", "ENABLED)", "MAILBOX)",
                                   "ENABLED) # variable refresh is the player's setting"};
        text += fmt::format("DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_{}\n",
                            modes.at(static_cast<std::size_t>(*wanted.sync)));
    }
    if (changes.lowLatency == true)
        text +=
            "# Godot cannot start a frame late by itself. A shorter queue helps, and may cost frames:\n"
            "# set rendering/rendering_device/vsync/swapchain_image_count to 2 in the project's settings.\n";
    if (const auto most = changes.maxSteps.value_or(std::nullopt))
        text += fmt::format("Engine.max_physics_steps_per_frame = {}\n", *most);
    // Godot turns the jitter fix off by itself only when the project's setting turns interpolation on.
    if (wanted.interpolation == Interpolation::TurnOn)
        text += "get_tree().physics_interpolation = true # or physics/common/physics_interpolation\n"
                "Engine.physics_jitter_fix = 0.0 # it would spoil the interpolation\n";
    return text;
}

} // namespace

EngineSpec godotEngine()
{
    return {.name = "godot",
            .title = "Godot 4",
            .claim = Core::tr("follows Godot 4's source; not checked against a Godot 4 binary"),
            .defaults = {.targetFps = 0, .fixedTime = periodOf(60), .maxDelta = std::nullopt, .maxSteps = 8},
            .loopSettings = {{LoopSetting::FixedTime, "physics_ticks_per_second"},
                             {LoopSetting::MaxSteps, "max_physics_steps_per_frame"},
                             {LoopSetting::TimeScale, "time_scale"}},
            .extras = {{.key = "jitter_fix",
                        .name = "physics_jitter_fix",
                        .initial = 0.5,
                        .most = 100,
                        .spoilsInterpolation = true},
                       {.key = "delta_smoothing", .name = "delta_smoothing", .initial = 1}},
            .takesWholeRates = true,
            .create = createAs<GodotEngine>,
            .code = godotCode};
}

} // namespace stepscope
