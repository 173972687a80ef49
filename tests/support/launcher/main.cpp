// Does steps in turn, each ended by the word ";". It stands in for a shell, a game's launcher, or a game.
//     id FILE            writes its process id there
//     words FILE WORD... writes each word there, on a line of its own
//     sleep MS
//     await FILE         waits for it to appear
//     run COMMAND...     runs it to its end
//     start COMMAND...   leaves it running. It may be this program, whose steps then end in ";;"
//     exit STATUS

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QSaveFile>
#include <QThread>

namespace {

void write(const QString& path, const QString& text)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.commit())
        qFatal("cannot write %s", qPrintable(path));
}

void perform(const QString& verb, QStringList words)
{
    const QString first = words.takeFirst();
    if (verb == "id") {
        write(first, QString::number(QCoreApplication::applicationPid()));
    } else if (verb == "words") {
        write(first, words.join(u'\n'));
    } else if (verb == "sleep") {
        QThread::msleep(first.toULong());
    } else if (verb == "await") {
        for (int polls = 0; polls < 30'000 && !QFileInfo::exists(first); ++polls)
            QThread::msleep(10);
    } else if (verb == "run") {
        QProcess::execute(first, words);
    } else if (verb == "start") {
        QProcess::startDetached(first, words.replaceInStrings(";;", ";"));
    } else {
        qFatal("there is no step %s", qPrintable(verb));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    for (QStringList rest = QCoreApplication::arguments().mid(1); !rest.isEmpty();) {
        const QStringList step = rest.mid(0, rest.indexOf(";"));
        rest = rest.mid(step.size() + 1);
        if (step.front() == "exit")
            return static_cast<int>(step.at(1).toLongLong(nullptr, 0));
        perform(step.front(), step.mid(1));
    }
}
