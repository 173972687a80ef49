#include "game_process.h"

#include "base/errors.h"
#include "base/translate.h"
#include "link/wire.h"
#include "platform/terminal.h"

#include <QFileInfo>

namespace stepscope {

GameProcess::GameProcess(const LaunchOptions& options, const QString& linkAddress,
                         std::optional<double> targetFps, GameOutput output, Profiler::Handler onSamples)
    : StartedProgram(Role::Game)
{
    const QStringList& command = options.command;
    if (!options.folder.isEmpty() && !QFileInfo(options.folder).isDir())
        throw Error(Core::tr("cannot start {}: there is no folder {}", command.value(0).toStdString(),
                             options.folder.toStdString()));
    setWorkingDirectory(options.folder);
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    if (!linkAddress.isEmpty())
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
    if (output == GameOutput::ToStandardError)
        diversion.emplace();
    if (options.stacks)
        m_profiler = Profiler::create(std::move(onSamples));
#ifdef Q_OS_UNIX
    if (m_profiler)
        setChildProcessModifier([profiler = m_profiler.get()] { profiler->attachToThisChild(); });
#endif
    begin(command);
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

QString GameProcess::endingOf(int exitCode, const std::optional<std::string>& crash)
{
    if (crash)
        return tr("The game crashed or was killed (%1).").arg(QString::fromStdString(*crash));
    return exitCode == 0 ? tr("The game has quit.") : tr("The game ended with exit status %1.").arg(exitCode);
}

void GameProcess::end()
{
    m_wasEndedByUs = m_wasEndedByUs || isAnyRunning();
    endAll();
}

} // namespace stepscope
