#include "game_process.h"

#include "capture/errors.h"
#include "capture/text/prose.h"
#include "link/wire.h"
#include "platform/process.h"

namespace stepscope {

GameProcess::GameProcess(const QStringList& command, const QString& linkAddress, Output output)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert(QString::fromLatin1(wire::addressVariable), linkAddress);
    setProcessEnvironment(variables);
    setInputChannelMode(ForwardedInputChannel);
    // Forwarded, not piped: a game must not block or die because the inspector has.
    setProcessChannelMode(ForwardedChannels);
    std::optional<platform::OutputDiversion> diversion;
    if (output == Output::ToStandardError)
        diversion.emplace();
    start(command.value(0), command.mid(1));
    if (!waitForStarted())
        throw Error(
            Prose::tr("cannot start {}: {}", command.value(0).toStdString(), errorString().toStdString()));
}

GameProcess::~GameProcess()
{
    blockSignals(true);
    setProcessState(NotRunning); // or QProcess would kill it
}

QString GameProcess::ending() const
{
    if (exitStatus() == CrashExit)
        return tr("The game crashed or was killed (%1).")
            .arg(QString::fromStdString(platform::describeCrash(exitCode())));
    return exitCode() == 0 ? tr("The game has quit.")
                           : tr("The game ended with exit status %1.").arg(exitCode());
}

void GameProcess::end()
{
    if (!isRunning())
        return;
    terminate();
    if (!waitForFinished(2000)) {
        kill();
        waitForFinished();
    }
}

} // namespace stepscope
