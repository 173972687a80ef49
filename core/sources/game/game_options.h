#pragma once

#include "launch/launch_options.h"
#include "loop/overrides.h"
#include "platform/system.h"
#include "sources/recording/recording_options.h"

namespace stepscope {

enum class GameOutput : std::uint8_t {
    Shared,
    /// Our standard output carries JSON or CSV, so the game's goes to standard error.
    ToStandardError,
};

/// Which game to measure, and how.
struct GameOptions {
    /// The program and its arguments. If empty, a game is waited for.
    QStringList command{};
    std::uint16_t port = 0;
    /// Asked of a linked game when it connects. Its frames are kept only once it has answered.
    SettingOverrides settings{};
    RecordingOptions recording{};
    RunLimit limit{};
    /// Our standard output carries data, so the game's own goes to standard error.
    bool divertsOutput = false;
    /// Only the main stream is given out, with a warning of the others.
    bool onlyMainGame = false;
    // As in `LaunchOptions`.
    QString folder{};
    bool hook = false;
    bool stacks = false;
    /// For PresentMon, in place of a command: the name or the id of a game that we do not start.
    QString process{};
    /// The path of PresentMon's program. It may have yet to be found.
    QString presentMon{};

    [[nodiscard]] LaunchOptions launch() const { return {command, folder, hook, stacks}; }
    [[nodiscard]] GameOutput output() const
    {
        return divertsOutput ? GameOutput::ToStandardError : GameOutput::Shared;
    }
    /// On Windows, PresentMon takes the hook's place.
    [[nodiscard]] bool usesPresentMon() const
    {
        return (platform::isWindows && hook) || !process.isEmpty() || !presentMon.isEmpty();
    }
};

} // namespace stepscope
