#pragma once

#include "loop/overrides.h"

#include <string>

namespace stepscope {

/// The settings that a game is asked for when it connects. Its frames are kept once it has them, or has
/// answered.
class OpeningRequest {
public:
    explicit OpeningRequest(const SettingOverrides& wanted = {});

    [[nodiscard]] bool isSettled() const { return m_stage == Stage::Settled; }
    /// Why the game does not run with those settings. Empty unless that is known.
    [[nodiscard]] const std::string& failure() const { return m_failure; }

    /// Returns what to ask of the game now, if anything.
    [[nodiscard]] std::optional<SettingOverrides> onSettings(const SettingOverrides& offered);
    /// Returns a warning if the game took other values.
    [[nodiscard]] std::optional<std::string> onAnswer(const SettingOverrides& taken);
    void onFrame(Duration delta);
    void fail(std::string reason);

private:
    enum class Stage : std::uint8_t { AwaitingSettings, AwaitingAnswer, Settled };

    SettingOverrides m_wanted;
    Stage m_stage;
    Duration m_unansweredFor{};
    std::string m_failure;
};

} // namespace stepscope
