#pragma once

#include "link/wire.h"
#include "recording_source.h"

#include <QStringList>

namespace stepscope {

class GameProcess;
class LinkServer;

/// A real game, over the link: one that we start, or whichever connects with the token.
class LinkedGame final : public RecordingSource {
    Q_OBJECT

public:
    struct Options {
        /// The program and its arguments. If empty, a game is waited for.
        QStringList command{};
        std::uint16_t port = 0;
        /// Asked of the game when it connects. Its frames are kept only once it has answered.
        SettingOverrides settings{};
        RecordingOptions recording{};
        RunLimit limit{};
        /// Our standard output carries data, so the game's own goes to standard error.
        bool divertsOutput = false;
    };

    /// Throws Error if it cannot listen, write the CSV or start the program.
    explicit LinkedGame(Options options);
    ~LinkedGame() override;

    [[nodiscard]] QString address() const;
    [[nodiscard]] bool isConnected() const;
    [[nodiscard]] bool hasConnected() const { return m_hasConnected; }
    /// Why the settings in the options could not be applied, if they could not.
    [[nodiscard]] const QString& setupFailure() const { return m_setupFailure; }
    /// Ends a game that we started.
    void endGame();

    [[nodiscard]] bool isActive() const override;
    [[nodiscard]] QString status() const override;
    [[nodiscard]] SettingOverrides settings() const override { return m_confirmed.values; }
    void tune(const SettingOverrides& changes) override { ask({.values = changes}); }
    [[nodiscard]] std::optional<bool> paused() const override { return m_confirmed.paused; }
    void setPaused(bool paused) override { ask({.paused = paused}); }
    void singleStep() override { ask({.singleSteps = 1}); }
    void finish() override;

Q_SIGNALS:
    void setupFailed(const QString& reason);

private:
    enum class Setup : std::uint8_t { AwaitingSettings, AwaitingAnswer, Done };

    void startGame();
    void onArrival(const std::string& name);
    void onLine(std::string_view line);
    void onSettings(const wire::Settings& settings);
    void onAnswer(const wire::Settings& settings);
    void onFrame(const wire::Frame& received);
    void onDeparture();
    void onGoodbye(std::int64_t lastFrame);
    void checkSetup(Duration delta);
    void failSetup(const QString& reason);
    void flush();
    void endAtLimit();
    void endOnceSilent();
    void ask(const wire::Settings& request);

    Options m_options;
    std::unique_ptr<LinkServer> m_server;
    std::unique_ptr<GameProcess> m_process;
    QString m_name;
    QString m_setupFailure;
    Setup m_setup = Setup::Done;
    Duration m_unansweredFor{};
    bool m_hasConnected = false;
    bool m_saidGoodbye = false;
    bool m_wasEndedByUs = false;
    bool m_hasToldOfEnd = false;
    bool m_isOver = false;
    wire::Settings m_confirmed;

    /// Our numbers and times run on across connections, and the game's may start again.
    std::optional<wire::Frame> m_lastReceived;
    Frame m_frame;
    std::vector<Frame> m_batch;
};

} // namespace stepscope
