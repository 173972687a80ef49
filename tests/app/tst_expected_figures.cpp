#include "support/helpers.h"
#include "support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace stepscope::test {

/// Files that were once misread or refused, each with the figures that it must give.
class ExpectedFigures : public QObject {
    Q_OBJECT

    static void addRows(const QString& folder)
    {
        const QJsonObject cases = QJsonDocument::fromJson(contentsOf(folder + "expected.json")).object();
        QVERIFY(!cases.isEmpty());
        for (const QString& name : cases.keys()) {
            QJsonObject expected = cases[name].toObject();
            // Its frames start at BeginFrame, as in DevTools, where the reference counts from DrawFrame.
            if (name == "trace-devtools.json")
                expected = {{"frames", 14}, {"avg_fps", 56.0022}, {"max_ms", 16.666}};
            const bool isBare = !expected.contains("stats") && !expected.contains("refused");
            QTest::newRow(qPrintable(name))
                << folder + name << (isBare ? QJsonObject{{"stats", expected}} : expected);
        }
    }

    static void checkFigures(const Outcome& outcome, const QJsonObject& expected)
    {
        const QJsonObject figures = expected["stats"].toObject();
        QVERIFY2(outcome.status == 0, outcome.errors.constData());
        for (const QString& key : figures.keys()) {
            if (figures[key].isDouble())
                VERIFY_NEAR(outcome.json()[key].toDouble(-1), figures[key].toDouble(),
                            figures[key].toDouble() * expected["within"].toDouble(1e-4));
            else
                QCOMPARE(outcome.json()[key], figures[key]);
        }
    }

private Q_SLOTS:
    void givesItsFigures_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("expected");
        addRows(dataPath("misreads/"));
        addRows(dataPath("wrong-figures/"));
        if (const QString real = referencePath("captures/more/"); !real.isEmpty())
            addRows(real);
        const auto addReal = [](const char* name, const QJsonObject& figures) {
            if (const QString path = referencePath(QString::fromUtf8(name)); !path.isEmpty())
                QTest::newRow(name) << path << QJsonObject{{"stats", figures}};
        };
        addReal("corpus/pm-r6siege.csv.gz", {{"frames", 6369}, {"avg_fps", 90.588}, {"max_ms", 30.4376}});
        addReal("corpus/devtools-video.json.gz", {{"max_ms", 358.256}});
        addReal("faults/web/chrome-spin.json.gz", {{"hitches", 4}, {"max_ms", 199.992}});
        addReal("faults/web/chrome-timer.json.gz", {{"hitches", 4}, {"max_ms", 216.658}});
    }

    void givesItsFigures()
    {
        QFETCH(const QString, path);
        QFETCH(const QJsonObject, expected);
        QStringList options = expected["args"].toVariant().toStringList();
        Outcome outcome = runStepscope(QStringList{"stats", path, "--json"} + options);
        if (expected["refused"].toBool()) {
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(QString::fromUtf8(outcome.errors),
                            QString::fromUtf8(path.contains("summary") ? "this is Afterburner" : "no layer"));
            return;
        }
        if (outcome.status == 2 && expected["may_ask"].toBool()) {
            options += expected["answer"].toVariant().toStringList();
            VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "give " + options.front());
            outcome = runStepscope(QStringList{"stats", path, "--json"} + options);
        }
        checkFigures(outcome, expected);
        QVERIFY(!expected["warns"].toBool() || !outcome.json()["warnings"].toArray().isEmpty());

        const QTemporaryDir folder;
        const QString csv = folder.filePath("out.csv");
        const QString trace = folder.filePath("out.json.gz");
        QCOMPARE(runStepscope(QStringList{"convert", path, "--csv", csv, "--trace", trace} + options).status,
                 0);
        checkFigures(runStepscope({"stats", csv, "--json"}), expected);
        QCOMPARE(runStepscope({"stats", trace, "--json"}).json(), outcome.json());
    }
};

STEPSCOPE_SUITE(ExpectedFigures)

} // namespace stepscope::test

#include "tst_expected_figures.moc"
