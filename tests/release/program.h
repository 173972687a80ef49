#pragma once

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <chrono>
#include <memory>

namespace release {

/// Long enough for a very busy machine.
inline constexpr int patienceMs = 60'000;

/// The program that was built beside the tests, unless STEPSCOPE_PROGRAM names another. It runs in the data
/// folder.
class Program : public QProcess {
public:
    explicit Program(const QStringList& words)
    {
        setWorkingDirectory(QStringLiteral(RELEASE_DATA_DIR));
        start(
            qEnvironmentVariable("STEPSCOPE_PROGRAM", QCoreApplication::applicationDirPath() + "/stepscope"),
            words);
    }

    /// -1 if it crashed or did not end.
    int status()
    {
        closeWriteChannel();
        waitForFinished(patienceMs);
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }

    QJsonObject json() { return QJsonDocument::fromJson(readAllStandardOutput()).object(); }
};

/// Names the first key of the frozen file `name` that `actual` lacks or has with another type, or is empty.
QString differenceFromKeys(const QString& name, const QJsonObject& actual);

std::unique_ptr<QObject> commandTests();
std::unique_ptr<QObject> libraryTests();
std::unique_ptr<QObject> wireTests();
std::unique_ptr<QObject> zoneTests();
std::unique_ptr<QObject> reportTests();

/// A linked game whose frames are each made up to be this long. It ends with its link.
int playGame(std::chrono::microseconds frameTime);

} // namespace release
