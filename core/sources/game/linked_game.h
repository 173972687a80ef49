#pragma once

#include "game_options.h"
#include "link/wire.h"
#include "sources/live_source.h"
#include "sources/source_thread.h"

#include <QStringList>
#include <QTimer>

namespace stepscope {

class GameProcess;
class LinkHub;
class LiveCapture;
struct GameState;

/// Real games, over the link: one that we start, and whichever connect with the token. Each process or
/// window that sends frames is a stream, in that order. The files and the limit are the main stream's.
class LinkedGame final : public LiveSource {
    Q_OBJECT

public:
    /// Throws Error if it cannot listen, write a file or start the program.
    explicit LinkedGame(GameOptions options);
    /// Ends a program that it started, unless a game has connected.
    ~LinkedGame() override;

    [[nodiscard]] QString address() const;
    /// Whether the selected stream's game is.
    [[nodiscard]] bool isConnected() const;
    [[nodiscard]] bool hasConnected() const;
    /// Whether a program that we started is.
    [[nodiscard]] bool isProgramRunning() const;
    /// Why the main game could not be given the settings in the options, if it could not.
    [[nodiscard]] QString setupFailure() const;
    /// Why a program that we started has not connected, and what to try.
    [[nodiscard]] QString whyNoFrames() const;
    /// Whether the game crashed or failed before the run reached its limit.
    [[nodiscard]] bool hasGameFailed() const { return m_hasGameFailed; }

    /// Why the main stream may be only a splash screen's. Empty if nothing suggests that.
    [[nodiscard]] std::string whyPerhapsNoGame() const;

    /// It has at least one capture.
    [[nodiscard]] std::vector<Capture> snapshot() override;
    [[nodiscard]] std::uint64_t generation() const override;
    [[nodiscard]] bool isActive() const override;
    [[nodiscard]] QString status() const override;
    void selectStream(std::size_t index) override;
    [[nodiscard]] std::size_t mainStream() const override;
    [[nodiscard]] std::string engine() const override;
    [[nodiscard]] std::optional<LinkState> link() const override;
    [[nodiscard]] bool isTunable() const override { return true; }
    [[nodiscard]] SettingOverrides settings() const override;
    void tune(const SettingOverrides& changes) override { ask({.values = changes}); }
    [[nodiscard]] std::optional<bool> paused() const override;
    void setPaused(bool paused) override { ask({.paused = paused}); }
    void singleStep() override { ask({.singleSteps = 1}); }
    [[nodiscard]] bool canClear() const override { return true; }
    /// Forgets the selected stream's frames.
    void clear() override;
    [[nodiscard]] bool isRecording() const override;
    [[nodiscard]] bool hasRecordingFailed() const override;
    void endGame() override;
    void finish() override;

Q_SIGNALS:
    void setupFailed(const QString& reason);

private:
    void startHub();
    void startProgram();
    void closeHub();
    void ask(const wire::Settings& request);
    [[nodiscard]] std::size_t selected() const { return m_selected.value_or(mainStream()); }
    [[nodiscard]] LiveCapture& mainCapture() const;
    [[nodiscard]] GameState selectedGame() const;
    [[nodiscard]] bool hasStopped() const;
    void awaitEnd();
    void endIfOver();

    GameOptions m_options;
    /// Empty for the main stream.
    std::optional<std::size_t> m_selected;
    /// When the main stream's process left, while the program ran on.
    std::optional<TimePoint> m_mainLeft;
    std::size_t m_leftMain = 0;
    std::optional<TimePoint> m_programEnded;
    std::uint64_t m_generation = 0;
    bool m_isFinished = false;
    bool m_hasGameFailed = false;
    /// The streams whose ends have been judged, and told of in their warnings.
    std::vector<bool> m_isJudged;
    /// It runs while a game may yet connect, or connect again.
    QTimer m_endTimer;
    std::atomic<bool> m_isChangeWaiting = false;

    ThreadInvoker m_toOwner;
    SourceThread m_thread{QStringLiteral("link")};
    /// It lives on that thread.
    std::unique_ptr<LinkHub, std::function<void(LinkHub*)>> m_hub;
    std::unique_ptr<GameProcess> m_process;
};

} // namespace stepscope
