#pragma once

#include "game_options.h"
#include "game_state.h"
#include "launch/hook_session.h"
#include "launch/profiler.h"
#include "started_program.h"

#include <QTimer>

namespace stepscope {

/// A game that the inspector started. Unlike a plain QProcess, it runs on when this object goes.
class GameProcess final : public StartedProgram {
    Q_OBJECT

public:
    /// `linkAddress` is empty if we do not listen. The hook has `targetFps` from its first frame on.
    /// `onSamples` is for stacks. Throws Error.
    GameProcess(const LaunchOptions& options, const QString& linkAddress, std::optional<double> targetFps,
                GameOutput output, Profiler::Handler onSamples);
    ~GameProcess() override;

    [[nodiscard]] bool hasFailed() const
    {
        return !isRunning() && (exitStatus() == CrashExit || exitCode() != 0);
    }
    [[nodiscard]] bool wasEndedByUs() const { return m_wasEndedByUs; }
    /// Whether it has had the time that a game usually takes to connect.
    [[nodiscard]] bool isPastUsualStart() const { return m_isPastUsualStart; }
    /// Whether this program is that game, and did not only launch it.
    [[nodiscard]] bool is(const GameState& game) const
    {
        return game.processId == 0 || game.processId == m_id;
    }
    /// A sentence on how it ended.
    [[nodiscard]] QString ending() const { return endingOf(exitCode(), crash()); }
    [[nodiscard]] static QString endingOf(int exitCode, const std::optional<std::string>& crash);
    void end();

    /// Returns once the last samples have been handed over.
    void stopSampling() { m_profiler.reset(); }

    /// Call it once a frame has come, after which there is no silence to explain.
    void stopSurvey() { m_surveyTimer.stop(); }
    /// Why no frame has come, and what to try. Empty unless the game is hooked.
    [[nodiscard]] QString whyHookHasNoFrames() const;

Q_SIGNALS:
    void usualStartPassed();

private:
    std::unique_ptr<HookSession> m_hook;
    std::unique_ptr<Profiler> m_profiler;
    QTimer m_surveyTimer;
    std::int64_t m_id = 0;
    bool m_wasEndedByUs = false;
    bool m_isPastUsualStart = false;
};

} // namespace stepscope
