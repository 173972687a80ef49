// Stands in for PresentMon's console program, with the options, messages and exit statuses that its source
// has. It plays a capture at its own pace as each game's, in bursts, among the rows of two other programs.
//
// STAND_IN_FOLDER holds what the system would:
//     presenting/*   each file has the id of a process that presents
//     sessions/NAME  a trace session, which outlives a program that is killed
//     played-ID      made once all of the capture has been played for that process
//     options        the command line of the last recording
// STAND_IN_CAPTURE is the capture, of which only the first process's first swap chain is played.
// STAND_IN_VERSION is 1.5, 1.6, 1.10 or 2.3. STAND_IN_SPEED multiplies the pace. STAND_IN_ERROR is the end of
// "error: failed to start trace session". STAND_IN_WARNING is printed when it ends.

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QMap>
#include <QThread>

#include <zlib.h>

#include <array>
#include <iostream>

namespace {

QString version()
{
    return qEnvironmentVariable("STAND_IN_VERSION", "2.3");
}

QDir folder()
{
    return {qEnvironmentVariable("STAND_IN_FOLDER")};
}

QStringList knownOptions()
{
    QStringList options{"process_id", "session_name", "output_stdout", "stop_existing_session"};
    if (version() == "1.5")
        return options << "dont_restart_as_admin";
    if (version() == "1.6")
        return options << "dont_restart_as_admin" << "terminate_existing";
    if (version() == "1.10")
        return options << "terminate_existing" << "track_gpu" << "track_gpu_video" << "track_input";
    return options << "terminate_existing_session" << "track_gpu_video" << "no_track_gpu" << "no_track_input";
}

int printUsage()
{
    std::cerr << "PresentMon " << qPrintable(version()) << '\n';
    for (const QString& option : knownOptions())
        std::cerr << (version().startsWith(u'1') ? "  -" : "  --") << qPrintable(option)
                  << "  What it does.\n";
    return 1;
}

void touch(const QString& name, const QByteArray& text = {})
{
    QFile file(folder().filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) < 0)
        qFatal("cannot write %s", qPrintable(name));
}

struct Recording {
    QByteArray header;
    /// When each is due in milliseconds, and its cells from the swap chain on.
    std::vector<std::pair<double, QByteArray>> rows;
};

Recording readRecording()
{
    gzFile file = gzopen(qgetenv("STAND_IN_CAPTURE").constData(), "rb");
    std::array<char, 8192> buffer{};
    const auto nextLine = [&] { return QByteArray(gzgets(file, buffer.data(), buffer.size())).trimmed(); };
    Recording recording{.header = nextLine(), .rows = {}};
    const QByteArrayList names = recording.header.toLower().split(',');
    qsizetype column = -1;
    for (const char* name : {"cpubusy", "frametime", "msbetweenpresents"})
        column = names.contains(name) ? names.indexOf(name) : column;
    QByteArrayList stream;
    double dueMs = 0;
    for (QByteArray line; !(line = nextLine()).isEmpty();) {
        const QByteArrayList cells = line.split(',');
        stream = stream.isEmpty() ? cells.mid(0, 3) : stream;
        if (cells.mid(0, 3) == stream)
            recording.rows.emplace_back(dueMs += cells.value(column).toDouble(), cells.mid(2).join(','));
    }
    gzclose(file);
    return recording;
}

void play(const QString& session, const QString& onlyProcess)
{
    const Recording recording = readRecording();
    const double speed = qEnvironmentVariable("STAND_IN_SPEED", "1").toDouble();
    struct Player {
        QElapsedTimer clock;
        std::size_t next = 0;
    };
    QMap<QByteArray, Player> players;
    std::cout << recording.header.constData() << '\n';
    for (bool isLast = false; !isLast && std::cout.flush(); QThread::msleep(100)) {
        isLast = !folder().exists(session);
        for (const QFileInfo& entry : QDir(folder().filePath("presenting")).entryInfoList(QDir::Files)) {
            QFile file(entry.filePath());
            const QByteArray id =
                entry.suffix().isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : "";
            if (!id.isEmpty() && !players.contains(id)
                && (onlyProcess.isEmpty() || onlyProcess.toUtf8() == id))
                players[id].clock.start();
        }
        for (const char* other : {"dwm.exe,4000001,", "browser.exe,4000005,"}) {
            if (onlyProcess.isEmpty())
                std::cout << other << recording.rows.front().second.constData() << '\n';
        }
        for (auto [id, player] : players.asKeyValueRange()) {
            const double nowMs = static_cast<double>(player.clock.elapsed()) * speed;
            // Into a pipe, it prints Latin-1, with a question mark for what that lacks.
            for (; player.next < recording.rows.size() && recording.rows[player.next].first <= nowMs;
                 ++player.next)
                std::cout << "Caf\xe9, ??.exe," << id.constData() << ','
                          << recording.rows[player.next].second.constData() << '\n';
            if (player.next == recording.rows.size())
                touch("played-" + QString::fromUtf8(id));
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QMap<QString, QString> options{{"session_name", "PresentMon"}};
    for (QStringList words = QCoreApplication::arguments().mid(1); !words.isEmpty();) {
        const QString word = words.takeFirst();
        const QString option = word.mid(word.startsWith("--") ? 2 : 1);
        if (option != "help" && !knownOptions().contains(option))
            std::cerr << "error: unrecognized option '" << qPrintable(word) << "'.\n";
        if (!knownOptions().contains(option))
            return printUsage();
        options[option] = option == "process_id" || option == "session_name" ? words.takeFirst() : QString();
    }
    const QString session = "sessions/" + options["session_name"];
    if (options.contains("terminate_existing") || options.contains("terminate_existing_session"))
        return QFile::remove(folder().filePath(session)) ? 0 : 7;

    touch("options", QCoreApplication::arguments().mid(1).join(u' ').toUtf8());
    if (version() == "1.6" && !options.contains("dont_restart_as_admin"))
        return 0; // its output is now that of an elevated copy, in a console of its own
    std::cerr << "warning: PresentMon requires elevated privilege in order to query processes.\n";
    if (folder().exists(session) && !options.contains("stop_existing_session")) {
        std::cerr << "error: a trace session named \"" << qPrintable(options["session_name"])
                  << "\" is already running.\n";
        return 6;
    }
    if (qEnvironmentVariableIsSet("STAND_IN_ERROR")) {
        std::cerr << "error: failed to start trace session" << qgetenv("STAND_IN_ERROR").constData() << '\n';
        return 6;
    }
    touch(session);
    if (options.contains("output_stdout"))
        play(session, options.value("process_id"));
    std::cerr << qgetenv("STAND_IN_WARNING").constData();
}
