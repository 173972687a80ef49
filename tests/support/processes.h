#pragma once

#include <QProcess>

// What tests do to processes, on every system.
namespace stepscope::test {

/// A command that does these steps in turn, as a shell or a game's launcher might. See launcher/main.cpp.
[[nodiscard]] QStringList launcher(const QList<QStringList>& steps);
/// What the step `id` wrote there. Zero until then.
[[nodiscard]] qint64 idIn(const QString& path);

[[nodiscard]] bool isAlive(qint64 id);
/// As a crash would.
[[nodiscard]] bool killProcess(qint64 id);
/// What `killProcess` is called in a message.
[[nodiscard]] QString nameOfKill();
// These reach only that process.
[[nodiscard]] bool pressCtrlC(const QProcess& process);
[[nodiscard]] bool closeTerminalOf(const QProcess& process);

} // namespace stepscope::test

/// Give what the test needs, such as "a POSIX shell".
#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(need) QSKIP("It needs " need ".")
#else
#define SKIP_ON_WINDOWS(need) static_cast<void>(need)
#endif
