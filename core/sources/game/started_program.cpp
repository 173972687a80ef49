#include "started_program.h"

#include "base/errors.h"
#include "base/translate.h"

#include <QDeadlineTimer>

#include <thread>

namespace stepscope {

void StartedProgram::begin(const QStringList& command)
{
#ifdef Q_OS_WIN
    setCreateProcessArgumentsModifier(
        [this](CreateProcessArguments* arguments) { arguments->flags |= m_tree.creationFlags(); });
#endif
    start(command.value(0), command.mid(1));
    if (!waitForStarted())
        throw Error(
            Core::tr("cannot start {}: {}", command.value(0).toStdString(), errorString().toStdString()));
    m_tree.adopt(processId());
}

std::optional<std::string> StartedProgram::crash() const
{
    return platform::describeCrash(exitCode(), exitStatus() == CrashExit);
}

void StartedProgram::endAll()
{
    if (isAnyRunning() && m_tree.askToQuit())
        waitForAll(std::chrono::seconds(2));
    killAll();
}

void StartedProgram::killAll()
{
    if (!isAnyRunning())
        return;
    m_tree.kill();
    kill(); // Windows may have refused it a place in the tree
    waitForAll(std::chrono::seconds(30));
}

void StartedProgram::waitForAll(std::chrono::milliseconds patience)
{
    const QDeadlineTimer deadline(patience);
    if (isRunning())
        waitForFinished(static_cast<int>(patience.count()));
    while (isAnyRunning() && !deadline.hasExpired())
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
}

} // namespace stepscope
