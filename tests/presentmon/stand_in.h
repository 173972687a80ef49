#pragma once

#include "sources/presentmon/presented_game.h"
#include "support/helpers.h"
#include "support/processes.h"

#include <QDir>
#include <QTemporaryDir>

namespace stepscope::test {

/// The system that the stand-in for PresentMon sees. See stand_in/main.cpp.
class StandIn {
public:
    /// It plays that capture, or else 200 frames of 10 ms.
    explicit StandIn(const QString& capture = {}, const QByteArray& version = "2.3", int speed = 20)
    {
        for (const char* name : {"presenting", "sessions"})
            QDir(m_folder.path()).mkdir(QLatin1String(name));
        const QByteArray even = "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n"
            + QByteArray("game.exe,1,0x1A,10\n").repeated(200);
        qputenv("STAND_IN_CAPTURE", (capture.isEmpty() ? writeTo(path("even.csv"), even) : capture).toUtf8());
        qputenv("STAND_IN_FOLDER", m_folder.path().toUtf8());
        qputenv("STAND_IN_VERSION", version);
        qputenv("STAND_IN_SPEED", QByteArray::number(speed));
        qunsetenv("STAND_IN_ERROR");
        qunsetenv("STAND_IN_WARNING");
    }

    [[nodiscard]] static QString program() { return programPath("test-presentmon"); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QStringList sessions() const { return QDir(path("sessions")).entryList(QDir::Files); }
    [[nodiscard]] qint64 gameId() const { return idIn(path("presenting/game")); }
    [[nodiscard]] bool hasPlayedAll() const
    {
        return QFileInfo::exists(path("played-" + QString::number(gameId())));
    }

    /// It presents until `quitGame`, and then ends with this status.
    [[nodiscard]] QStringList game(const QString& status = "0") const
    {
        return launcher({{"id", path("presenting/game")}, {"await", path("quit")}, {"exit", status}});
    }
    void quitGame() const { writeTo(path("quit"), ""); }
    [[nodiscard]] GameOptions options() const { return {.command = game(), .presentMon = program()}; }

    /// Lets the game quit once all of the capture has been played.
    [[nodiscard]] bool playToEnd(const PresentedGame& source) const
    {
        const bool hasPlayed = eventually([this] { return hasPlayedAll(); });
        quitGame();
        return hasPlayed && eventually([&] { return !source.isActive(); });
    }

private:
    QTemporaryDir m_folder;
};

} // namespace stepscope::test
