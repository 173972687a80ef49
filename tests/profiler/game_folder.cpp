#include "game_folder.h"

#include "analysis/blame/blamer.h"
#include "formats/reading.h"
#include "launch/shipped_files.h"

#include <QCoreApplication>
#include <QDir>

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace stepscope::test {
namespace {

void forbidSampling()
{
    std::array<sock_filter, 4> rules{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, SYS_perf_event_open},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EACCES},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{rules.size(), rules.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0
        || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        _exit(99);
}

} // namespace

GameFolder::GameFolder()
{
    constexpr auto everyones = static_cast<QFile::Permissions>(0x7777);
    const QDir build(QCoreApplication::applicationDirPath() + "/..");
    const auto copy = [&](const QString& from, const QString& name) {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile::copy(from, path(name));
        QFile::setPermissions(path(name), everyones);
    };
    QFile::setPermissions(m_folder.path(), everyones);
    copy(programPath(), "bin/stepscope");
    copy(programPath("test-profiled-game"), "game");
    copy(qEnvironmentVariable("XAUTHORITY"), "Xauthority");
    for (const QFileInfo& file : QDir(hookFolder()).entryInfoList(QDir::Files))
        copy(file.filePath(), build.relativeFilePath(file.filePath()));
}

bool GameFolder::maySample() const
{
    return !record({game(), "frames=5"}, Rights::Ordinary).output.contains("sees only where threads sleep");
}

void GameFolder::start(QProcess& inspector, const QStringList& arguments, Rights rights) const
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("HOME", m_folder.path());
    variables.insert("XAUTHORITY", path("Xauthority"));
    variables.insert("MESA_SHADER_CACHE_DISABLE", "true");
    inspector.setProcessEnvironment(variables);
    inspector.setWorkingDirectory(m_folder.path());
    inspector.setProcessChannelMode(QProcess::MergedChannels);
    inspector.setChildProcessModifier([rights] {
        if (rights == Rights::NoSampling)
            forbidSampling();
    });
    QStringList command{path("bin/stepscope")};
    if (rights != Rights::Own && geteuid() == 0)
        command = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + command;
    inspector.start(command.front(), command.mid(1) + arguments);
}

GameFolder::Run GameFolder::record(const QStringList& command, Rights rights) const
{
    const QString trace = path("run.json");
    QFile::remove(trace);
    QProcess inspector;
    start(inspector, QStringList{"attach", "--headless", "--stacks", "--trace", trace, "--"} + command,
          rights);
    inspector.waitForFinished(300'000);
    Run run{.output = QString::fromUtf8(inspector.readAll()), .capture = {}};
    if (inspector.exitCode() != 0)
        throw std::runtime_error(run.output.toStdString());
    run.capture = readCaptureFile(trace.toStdString()).front();
    return run;
}

std::vector<Hitch> GameFolder::Run::plantedHitches() const
{
    std::array<std::vector<Hitch>, 20> byPlace;
    for (const Hitch& hitch : worstHitches(capture, capture.all(), capture.size()).listed)
        byPlace.at(static_cast<std::size_t>(hitch.frame) % byPlace.size()).push_back(hitch);
    return std::ranges::max(byPlace, {}, [](const auto& hitches) { return hitches.size(); });
}

} // namespace stepscope::test
