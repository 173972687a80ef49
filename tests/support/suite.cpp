#include "suite.h"

#include <QFileInfo>

#include <map>

namespace stepscope::test {
namespace {

std::map<QString, Factory>& suites()
{
    static std::map<QString, Factory> byFile;
    return byFile;
}

} // namespace

bool registerSuite(const char* file, Factory factory) noexcept
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

int runSuite(int argc, char** argv)
{
    const auto found = argc > 1 ? suites().find(QString::fromUtf8(argv[1])) : suites().end();
    if (found == suites().end()) {
        for (const auto& [name, factory] : suites())
            qInfo("Name a suite: %s", qPrintable(name));
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace stepscope::test
