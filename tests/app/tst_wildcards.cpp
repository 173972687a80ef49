#include "base/strings.h"
#include "commands/wildcards.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace stepscope::test {

class WildcardsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        for (const char* name : {"b-9/run.csv", "b-10/run.csv", "b-10/run.csvx", "b-11/Other.CSV",
                                 "[a] (1).csv", "a (1).csv", "帧.csv", ".hidden.csv"}) {
            QVERIFY(QDir().mkpath(QFileInfo(QString::fromUtf8(name)).path()));
            writeTo(QString::fromUtf8(name), "");
        }
    }
    void cleanupTestCase() { QVERIFY(QDir::setCurrent(QDir::tempPath())); }

    void matches_data()
    {
        QTest::addColumn<QString>("paths");
        const auto row = [](const char* pattern, const char* paths) {
            QTest::newRow(pattern) << QString::fromUtf8(paths);
        };
        row("*.csv", "[a] (1).csv|a (1).csv|帧.csv");
        row("?.csv", "帧.csv");
        row("[a] (*", "[a] (1).csv");
        row("b-*/run.csv", "b-10/run.csv|b-9/run.csv");
        row("./b-1?/*.csv", "./b-10/run.csv|./b-11/Other.CSV");
        row("*/", "b-10/|b-11/|b-9/");
        row("missing [1].csv", "missing [1].csv");
        row(R"(\\?\C:\long.csv)", R"(\\?\C:\long.csv)");
    }
    void matches()
    {
        QFETCH(const QString, paths);
        QCOMPARE(QString::fromStdString(joined(expandWildcards(QTest::currentDataTag()), "|")), paths);
    }

    void noMatchIsAnError()
    {
        QCOMPARE(errorOf([] { std::ignore = expandWildcards("b-*/*.txt"); }), "b-*/*.txt: no file matches");
    }
};

STEPSCOPE_SUITE(WildcardsTest)

} // namespace stepscope::test

#include "tst_wildcards.moc"
