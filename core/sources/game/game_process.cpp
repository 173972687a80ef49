#include "game_process.h"

#include "base/errors.h"
#include "base/translate.h"
#include "link/wire.h"
#include "platform/process.h"

#include <QFileInfo>

namespace stepscope {

GameProcess::GameProcess(const LaunchOptions& options, const QString& linkAddress,
                         std::optional<double> targetFps, Output output, Profiler::Handler onSamples)
{
    const QStringList& command = options.command;
    if (!options.folder.isEmpty() && !QFileInfo(options.folder).isDir())
        throw Error(Core::tr("cannot start {}: there is no folder {}", command.value(0).toStdString(),
                             options.folder.toStdString()));
    setWorkingDirectory(options.folder);
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert(QString::fromLatin1(wire::addressVariable), linkAddress);
    if (options.usesHook()) {
        m_hook = HookSession::create();
        m_hook->addTo(variables);
        const std::string settings = wire::settingsLine("", {.values = {.targetFps = targetFps}});
        variables.insert(QString::fromLatin1(wire::hookSettingsVariable),
                         QString::fromStdString(settings).trimmed());
    }
    setProcessEnvironment(variables);
    setInputChannelMode(ForwardedInputChannel);
    // Forwarded, not piped: a game must not block or die because the inspector has.
    setProcessChannelMode(ForwardedChannels);
    std::optional<platform::OutputDiversion> diversion;
    if (output == Output::ToStandardError)
        diversion.emplace();
    if (options.stacks)
        m_profiler = Profiler::create(std::move(onSamples));
#ifdef Q_OS_UNIX
    if (m_profiler)
        setChildProcessModifier([profiler = m_profiler.get()] { profiler->attachToThisChild(); });
#endif
    start(command.value(0), command.mid(1));
    if (!waitForStarted())
        throw Error(
            Core::tr("cannot start {}: {}", command.value(0).toStdString(), errorString().toStdString()));
    m_id = processId();
    QTimer::singleShot(std::chrono::seconds(5), this, [this] {
        m_isPastUsualStart = true;
        Q_EMIT usualStartPassed();
    });
    if (!m_hook)
        return;

    m_hook->gameStarted(processId());
    connect(this, &QProcess::finished, this, &GameProcess::stopSurvey);
    connect(&m_surveyTimer, &QTimer::timeout, this, [this] {
        m_hook->lookAtGame();
        m_surveyTimer.setInterval(std::min(2 * m_surveyTimer.interval(), 2000));
    });
    m_surveyTimer.start(100);
}

QString GameProcess::whyHookHasNoFrames() const
{
    return m_hook ? QString::fromStdString(m_hook->whyNoFrames()) : QString();
}

GameProcess::~GameProcess()
{
    blockSignals(true);
    if (m_hook && isRunning())
        m_hook->leaveFilesBehind();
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
    m_wasEndedByUs = true;
    terminate();
    if (!waitForFinished(2000)) {
        kill();
        waitForFinished();
    }
}

} // namespace stepscope
