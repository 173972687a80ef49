#include "processes.h"

#include "helpers.h"
#include "platform/processes.h"

#ifdef Q_OS_WIN
#include "platform/windows_api.h"
#else
#include <csignal>
#endif

namespace stepscope::test {

QStringList launcher(const QList<QStringList>& steps)
{
    QStringList command{programPath("test-launcher")};
    for (const QStringList& step : steps)
        command << step << ";";
    return command;
}

qint64 idIn(const QString& path)
{
    return contentsOf(path).trimmed().toLongLong();
}

bool isAlive(qint64 id)
{
    return id > 0 && platform::ProcessWatch(id).mayBeRunning();
}

#ifdef Q_OS_WIN
namespace {

platform::Handle opened(qint64 id)
{
    return platform::Handle(OpenProcess(PROCESS_ALL_ACCESS, FALSE, static_cast<DWORD>(id)));
}

/// A console delivers an event by starting a thread at CtrlRoutine, whose address every process shares.
bool sendConsoleEvent(const QProcess& process, std::uintptr_t event)
{
    const auto routine =
        reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleW(L"kernelbase"), "CtrlRoutine"));
    return platform::Handle(CreateRemoteThread(opened(process.processId()).get(), nullptr, 0,
                                               reinterpret_cast<LPTHREAD_START_ROUTINE>(routine),
                                               reinterpret_cast<void*>(event), 0, nullptr))
        != nullptr;
}

} // namespace

bool killProcess(qint64 id)
{
    return TerminateProcess(opened(id).get(), STATUS_ACCESS_VIOLATION) != FALSE;
}

QString nameOfKill()
{
    return "code 0xC0000005, access violation";
}

bool pressCtrlC(const QProcess& process)
{
    return sendConsoleEvent(process, CTRL_C_EVENT);
}

bool closeTerminalOf(const QProcess& process)
{
    return sendConsoleEvent(process, CTRL_CLOSE_EVENT);
}
#else
namespace {

bool sendSignal(qint64 id, int signal)
{
    return id > 0 && kill(static_cast<pid_t>(id), signal) == 0;
}

} // namespace

bool killProcess(qint64 id)
{
    return sendSignal(id, SIGKILL);
}

QString nameOfKill()
{
    return "signal 9";
}

bool pressCtrlC(const QProcess& process)
{
    return sendSignal(process.processId(), SIGINT);
}

bool closeTerminalOf(const QProcess& process)
{
    return sendSignal(process.processId(), SIGHUP);
}
#endif

} // namespace stepscope::test
