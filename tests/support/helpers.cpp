#include "helpers.h"

#include "formats/output_file.h"
#include "loop/durations.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace stepscope::test {

Capture captureOf(const std::vector<Duration>& deltas)
{
    Capture capture;
    capture.info = {.format = "table", .countsLostFrames = false};
    Frame frame;
    for (const Duration delta : deltas) {
        ++frame.number;
        frame.time += delta;
        frame.delta = delta;
        capture.append(frame);
    }
    return capture;
}

std::vector<Duration> evenDeltas(double fps, std::size_t count)
{
    std::vector<Duration> deltas;
    deltas.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        deltas.push_back(fromSeconds(static_cast<double>(i + 1) / fps)
                         - fromSeconds(static_cast<double>(i) / fps));
    return deltas;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeTo(const QString& path, const QByteArray& bytes)
{
    writeFile(path.toStdString(), bytes.toStdString());
    return path;
}

QString dataPath(const QString& name)
{
    return QStringLiteral(STEPSCOPE_SOURCE_DIR "/tests/data/") + name;
}

QString referencePath(const QString& name)
{
    const QString folder = qEnvironmentVariable("STEPSCOPE_REFERENCE_DIR");
    return folder.isEmpty() ? folder : folder + "/" + name;
}

bool eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return "no error";
}

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(output).object();
}

QString programPath(const QString& name)
{
    QString path = QCoreApplication::applicationDirPath() + "/" + name;
    for (const char* ending : {".com", ".exe"}) {
        if (QFile::exists(path + QLatin1String(ending)))
            return path + QLatin1String(ending);
    }
    return path;
}

Outcome runStepscope(const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(programPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {.status = exited ? process.exitCode() : -1,
            .output = process.readAllStandardOutput(),
            .errors = process.readAllStandardError()};
}

} // namespace stepscope::test
