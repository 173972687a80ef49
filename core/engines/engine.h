#pragma once

#include "display/display_model.h"
#include "loop/overrides.h"
#include "model/frame.h"

#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace stepscope {

/// A model of how one engine turns frame times into steps.
class Engine {
public:
    virtual ~Engine() = default;
    /// Reads `frame.delta`, and fills in the scheduler's columns and the settings. What the engine
    /// has no notion of stays empty.
    virtual void advance(Frame& frame) = 0;
};

/// The loop settings that an engine may have.
enum class LoopSetting : std::uint8_t { FixedTime, MaxDelta, MaxSteps, TimeScale, Steady, Limiter };

enum class Interpolation : std::uint8_t { Unchanged, TurnOn };

/// What to change in a game. What is empty stays as it is.
struct GameChanges {
    SettingOverrides settings{};
    Interpolation interpolation = Interpolation::Unchanged;
    std::optional<SyncMode> sync = std::nullopt;
    /// Of the display that `sync` is meant for.
    std::optional<double> refreshRate = std::nullopt;

    friend bool operator==(const GameChanges&, const GameChanges&) = default;
};

struct EngineSetup {
    LoopSettings settings;
    /// Every one of the engine's extras, by key. A switch is 0 or 1.
    std::map<std::string, double, std::less<>> extras{};
};

struct EngineSpec {
    struct SettingName {
        LoopSetting which;
        /// What the engine calls it.
        std::string_view name;
    };
    /// A setting that only this engine has.
    struct Extra {
        std::string_view key;
        std::string_view name;
        double initial = 0;
        /// Empty for a switch.
        std::optional<double> most = std::nullopt;
        /// The engine's `code` sets it to 0 along with turning interpolation on.
        bool spoilsInterpolation = false;
    };

    std::string_view name;
    std::string title;
    /// How far the model has been checked. Say no more than this of it.
    std::string claim;
    LoopSettings defaults;
    std::vector<SettingName> loopSettings;
    std::vector<Extra> extras{};
    /// Max delta and max steps can be turned off.
    bool limitsAreOptional = false;
    /// Its step is set as a whole number of steps a second.
    bool takesWholeRates = false;
    /// Throws Error for settings that the engine would not take.
    std::unique_ptr<Engine> (*create)(const EngineSetup& setup) = nullptr;
    /// Code to paste into a project of this engine. It sets what is given, and nothing else. Null if
    /// there is none.
    std::string (*code)(const GameChanges& wanted) = nullptr;

    /// Empty if the engine lacks the setting.
    [[nodiscard]] std::string_view nameOf(LoopSetting which) const;
};

template <typename Model>
std::unique_ptr<Engine> createAs(const EngineSetup& setup)
{
    return std::make_unique<Model>(setup);
}

/// The whole rate that `step` is the period of, to the nearest nanosecond.
[[nodiscard]] std::optional<std::int64_t> wholeHertz(Duration step);

/// Our own scheduler comes first. Their texts keep the language of the first call.
[[nodiscard]] std::span<const EngineSpec> engines();
/// "stepscope, unity" and so on. It may be called before a translation is installed.
[[nodiscard]] std::string engineNames();
/// Throws an Error that lists the names.
[[nodiscard]] const EngineSpec& engineNamed(std::string_view name);

} // namespace stepscope
