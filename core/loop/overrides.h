#pragma once

#include <stepscope/settings.h>

namespace stepscope {

/// The settings that someone asked for by name. The rest are left as they are.
struct SettingOverrides {
    std::optional<double> targetFps = std::nullopt;
    std::optional<Duration> fixedTime = std::nullopt;
    /// These two hold an empty value for "off".
    std::optional<std::optional<Duration>> maxDelta = std::nullopt;
    std::optional<std::optional<std::int64_t>> maxSteps = std::nullopt;
    std::optional<double> timeScale = std::nullopt;
    std::optional<bool> steady = std::nullopt;
    std::optional<LimiterKind> limiter = std::nullopt;
    std::optional<WaitMode> waitMode = std::nullopt;
    std::optional<bool> lowLatency = std::nullopt;

    /// Every setting in which `to` differs from `from`.
    [[nodiscard]] static SettingOverrides between(const LoopSettings& from, const LoopSettings& to)
    {
        SettingOverrides changes;
        forEachField([&](auto given, auto setting) {
            if (from.*setting != to.*setting)
                (changes.*given).emplace(to.*setting);
        });
        return changes;
    }

    [[nodiscard]] static SettingOverrides allOf(const LoopSettings& settings)
    {
        SettingOverrides all;
        forEachField([&](auto given, auto setting) { (all.*given).emplace(settings.*setting); });
        return all;
    }

    [[nodiscard]] LoopSettings appliedTo(LoopSettings settings) const
    {
        forEachField([&](auto given, auto setting) {
            settings.*setting = (this->*given).value_or(settings.*setting);
        });
        return settings;
    }

    void merge(const SettingOverrides& newer)
    {
        forEachField([&](auto given, auto /*setting*/) {
            if ((newer.*given).has_value())
                this->*given = newer.*given;
        });
    }

    /// Whether this names every setting that `other` names.
    [[nodiscard]] bool covers(const SettingOverrides& other) const
    {
        bool covered = true;
        forEachField([&](auto given, auto /*setting*/) {
            covered = covered && ((this->*given).has_value() || !(other.*given).has_value());
        });
        return covered;
    }

    friend bool operator==(const SettingOverrides&, const SettingOverrides&) = default;

private:
    template <typename Visitor>
    static void forEachField(Visitor visit)
    {
        visit(&SettingOverrides::targetFps, &LoopSettings::targetFps);
        visit(&SettingOverrides::fixedTime, &LoopSettings::fixedTime);
        visit(&SettingOverrides::maxDelta, &LoopSettings::maxDelta);
        visit(&SettingOverrides::maxSteps, &LoopSettings::maxSteps);
        visit(&SettingOverrides::timeScale, &LoopSettings::timeScale);
        visit(&SettingOverrides::steady, &LoopSettings::steady);
        visit(&SettingOverrides::limiter, &LoopSettings::limiter);
        visit(&SettingOverrides::waitMode, &LoopSettings::waitMode);
        visit(&SettingOverrides::lowLatency, &LoopSettings::lowLatency);
    }
};

} // namespace stepscope
