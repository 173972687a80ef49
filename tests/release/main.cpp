#include "program.h"

#include <QTest>

#include <map>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const std::map<QString, std::unique_ptr<QObject> (*)()> parts{{"commands", release::commandTests},
                                                                  {"library", release::libraryTests},
                                                                  {"wire", release::wireTests},
                                                                  {"zones", release::zoneTests},
                                                                  {"reports", release::reportTests}};
    const QStringList words = QCoreApplication::arguments().mid(1);
    if (words.value(0) == "game")
        return release::playGame(std::chrono::microseconds(words.value(1).toInt()));
    const auto part = parts.find(words.value(0));
    if (part == parts.end()) {
        qCritical("Name a part: commands, library, wire, zones or reports.");
        return 2;
    }
    return QTest::qExec(part->second().get(), words);
}
