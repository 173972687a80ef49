#pragma once

#include "presented_frames.h"
#include "sources/game/game_options.h"
#include "sources/game/game_process.h"
#include "sources/live_source.h"

namespace stepscope {

/// An unchanged game that PresentMon watches: one that we start, with all that it starts, or one that runs
/// elsewhere. Other programs' frames are not kept.
class PresentedGame final : public LiveSource {
    Q_OBJECT

public:
    /// Throws Error if it cannot write a file, or start PresentMon or the game.
    explicit PresentedGame(const GameOptions& options);
    /// Ends a program that it started, unless frames have come.
    ~PresentedGame() override;

    /// Why it ended before its time: the game or PresentMon failed. Empty if neither did.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    [[nodiscard]] bool hasFrames() const { return !m_frames.isEmpty(); }

    [[nodiscard]] std::vector<Capture> snapshot() override { return m_frames.snapshot(); }
    [[nodiscard]] bool isActive() const override { return !m_ending; }
    [[nodiscard]] QString status() const override;
    [[nodiscard]] std::size_t mainStream() const override { return m_frames.mainIndex(); }
    [[nodiscard]] bool isRecording() const override { return m_frames.mainCapture().isRecording(); }
    [[nodiscard]] bool hasRecordingFailed() const override;
    void endGame() override;
    void finish() override;

private:
    [[nodiscard]] bool isOfGame(const PresentRow& row);
    void take(std::span<const PresentRow> rows);
    void noteDescendants();
    void check();
    void endWithGame();
    /// Stops PresentMon, and takes its last rows.
    void stop();
    void end(const QString& ending);
    void fail(const QString& reason);

    QString m_wanted;
    std::optional<std::int64_t> m_wantedId;
    PresentedFrames m_frames;
    /// The game's processes, those that have ended too, since their rows come late.
    std::map<std::int64_t, platform::ProcessWatch> m_processes;
    std::map<std::int64_t, platform::ProcessWatch> m_others;
    std::optional<QString> m_ending;
    QString m_failure;
    bool m_isStopped = false;
    QTimer m_checkTimer;
    PresentMon m_presentMon;
    std::unique_ptr<GameProcess> m_program;
};

} // namespace stepscope
