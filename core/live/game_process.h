#pragma once

#include <QProcess>

namespace stepscope {

/// A game that the inspector started. Unlike a plain QProcess, it runs on when this object goes.
class GameProcess final : public QProcess {
    Q_OBJECT

public:
    enum class Output : std::uint8_t {
        Shared,
        /// Our standard output carries JSON or CSV, so the game's goes to standard error.
        ToStandardError,
    };

    /// `command` is the program and its arguments. No shell sees them. Throws Error.
    GameProcess(const QStringList& command, const QString& linkAddress, Output output);
    ~GameProcess() override;

    [[nodiscard]] bool isRunning() const { return state() != NotRunning; }
    [[nodiscard]] bool hasFailed() const
    {
        return !isRunning() && (exitStatus() == CrashExit || exitCode() != 0);
    }
    /// A sentence on how it ended.
    [[nodiscard]] QString ending() const;
    /// Asks it to quit, and kills it if it has not within two seconds.
    void end();
};

} // namespace stepscope
