#include "present_mon_path.h"

#include "present_mon.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QVersionNumber>

namespace stepscope {
namespace {

QSettings toolsFile()
{
    return {QSettings::IniFormat, QSettings::UserScope, "stepscope", "tools"};
}

QString newestPresentMonIn(const QDir& folder)
{
    const QStringList names = folder.entryList({"PresentMon-*-x64.exe", "PresentMon.exe"}, QDir::Files);
    const auto newest = std::ranges::max_element(
        names, {}, [](const QString& name) { return QVersionNumber::fromString(name.section(u'-', 1, 1)); });
    return newest != names.end() ? folder.absoluteFilePath(*newest) : QString();
}

} // namespace

QString findPresentMon()
{
    if (QString chosen = toolsFile().value("presentMon").toString(); QFileInfo(chosen).isFile())
        return chosen;
    const QStringList folders = QStringList(QCoreApplication::applicationDirPath())
        << qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
        << qEnvironmentVariable("ProgramFiles") + "/Intel/PresentMon/PresentMonConsoleApplication";
    for (const QString& folder : folders) {
        if (QString found = newestPresentMonIn(folder); !found.isEmpty())
            return found;
    }
    return {};
}

void choosePresentMon(const QString& path)
{
    std::ignore = PresentMonOptions::of(path);
    toolsFile().setValue("presentMon", QFileInfo(path).absoluteFilePath());
}

} // namespace stepscope
