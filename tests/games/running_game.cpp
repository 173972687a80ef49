#include "running_game.h"

#include <QJsonArray>
#include <QTest>

#include <filesystem>

namespace stepscope::test {

qint64 lastFrameCount(const QByteArray& output)
{
    const QByteArray word = "frames ";
    const qsizetype start = output.lastIndexOf(word, output.lastIndexOf('\n'));
    return start < 0 ? 0 : output.mid(start + word.size()).split('\n').front().trimmed().toLongLong();
}

QStringList namesOfHitches(const QString& path)
{
    const QJsonArray hitches = runStepscope({"advise", path, "--json"}).json()["hitches"].toArray();
    QStringList names;
    for (const auto& hitch : hitches)
        names += hitch.toObject()["name"].toString();
    return names;
}

RunningGame::RunningGame(const QStringList& command, const QString& address)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.remove("STEPSCOPE_LINK");
    if (!address.isEmpty())
        variables.insert("STEPSCOPE_LINK", address);
    m_process.setProcessEnvironment(variables);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(command.front(), command.mid(1));
}

RunningGame::~RunningGame()
{
    m_process.kill();
    m_process.waitForFinished();
}

bool RunningGame::runsOn(qint64 frames)
{
    const qint64 goal = lastFrameCount(output()) + frames;
    return eventually([&] { return lastFrameCount(output()) >= goal; });
}

const QByteArray& RunningGame::output()
{
    return m_output += m_process.readAll();
}

int RunningGame::socketCount() const
{
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator("/proc/" + std::to_string(id()) + "/fd")) {
        std::error_code closedSince;
        count += entry.is_socket(closedSince) ? 1 : 0;
    }
    return count;
}

} // namespace stepscope::test
