#include "program.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace release {
namespace {

/// A and B stand for three runs at about 100 and 80 FPS, QUICK and SLOW for games at those rates, and OUT for
/// a new file.
QStringList wordsOf(const QString& line, const QString& out = {})
{
    const QString game = u'"' + QCoreApplication::applicationFilePath() + "\" game ";
    QStringList words;
    for (const QString& word : line.split(u' ')) {
        if (word == "A" || word == "B") {
            for (int run = 1; run <= 3; ++run)
                words << QStringLiteral("0ff1ca2/%1-%2.csv").arg(word.toLower()).arg(run);
        } else if (word == "QUICK" || word == "SLOW") {
            words << game + (word == "QUICK" ? "10000" : "12500");
        } else {
            words << (word == "OUT" ? out : word);
        }
    }
    return words;
}

QJsonObject jsonOf(const QString& line, int status = 0)
{
    Program program(wordsOf(line) << "--json");
    return program.status() == status ? program.json() : QJsonObject();
}

} // namespace

/// What release 0ff1ca2 printed and stored. Keys and definitions are frozen, and advice is not.
class Reports : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTraceWithStackSamplesOpensWhole()
    {
        const QJsonObject figures = jsonOf("stats 0ff1ca2/stacks.json");
        QCOMPARE(figures["frames"].toInt(), 60);
        QCOMPARE(figures["max_ms"].toDouble(), 150.58311);
        QCOMPARE(figures["series"]["blocked_ms"]["max"].toDouble(), 147.921576);
        QCOMPARE(figures["system"]["measured_by"].toString(), "hook");
        QCOMPARE(figures["zones"]["(anonymous namespace)::waitForAudio()"]["max_ms"].toDouble(), 138.002065);
        QCOMPARE(figures["warnings"].toArray(), QJsonArray());
    }

    void aTraceOfTheHookOpensWhole()
    {
        const QJsonObject figures = jsonOf("stats 0ff1ca2/shaders.json.gz");
        QCOMPARE(figures["zones"]["Shader: glCompileShader"]["calls"].toInt(), 622);
        QCOMPARE(figures["zones"]["Shader: glLinkProgram"]["max_ms"].toDouble(), 64.219531);
        QCOMPARE(figures["zones"]["Draw: glDrawArrays"]["max_ms"].toDouble(), 44.804096);
    }

    void adviseKeepsItsKeysAndTheirMeanings()
    {
        const QJsonObject advice =
            jsonOf("advise 0ff1ca2/stacks.json --engine unity --fps 100 --interpolated");
        QCOMPARE(differenceFromKeys("0ff1ca2-advise", advice), QString());
        QCOMPARE(advice["hitch_count"].toInt(), 1);
        const QJsonValue hitch = advice["hitches"][0];
        QCOMPARE(hitch["frame"].toInt(), 40);
        QCOMPARE(hitch["time_s"].toDouble(), 0.540586422);
        QCOMPARE(hitch["ms"].toDouble(), 150.58311);
        QCOMPARE(hitch["usual_ms"].toDouble(), 10.000054);
        QCOMPARE(hitch["contributors"][0]["ms"].toDouble(), 138.002065);
        QCOMPARE(advice["profile"]["engine"].toString(), "unity");
        QCOMPARE(advice["profile"]["fixed_time_ms"].toDouble(), 20.0);
        QCOMPARE(advice["profile"]["target_fps"].toDouble(), 100.0);

        const QJsonObject change = jsonOf("advise loop.csv")["recommendation"].toObject();
        QCOMPARE(differenceFromKeys("0ff1ca2-recommendation", change), QString());
    }

    void groupsKeepTheirKeysAndTheirMeanings()
    {
        const QJsonObject result = jsonOf("compare A --vs B --main p50_ms --fail-if p50_ms>+5%", 1);
        QCOMPARE(differenceFromKeys("0ff1ca2-groups", result), QString());
        QCOMPARE(result["main"].toString(), "p50_ms");
        const QJsonValue change = result["changes"]["p50_ms"];
        QCOMPARE(change["before"].toDouble(), 10.0);
        QCOMPARE(change["after"].toDouble(), 12.5);
        QCOMPARE(change["change_pct"].toDouble(), 25.0);
        QVERIFY(change["low_pct"].toDouble() > 0 && change["low_pct"].toDouble() < 25
                && change["high_pct"].toDouble() > 25);
        QCOMPARE(change["verdict"].toString(), "worse");
        QCOMPARE(result["causes"][0]["name"].toString(), "cpu_busy_ms");
        QCOMPARE(result["causes"][0]["key"].toString(), "series.cpu_busy_ms.mean");
        QCOMPARE(result["causes"][0]["change_ms"].toDouble(), 2.5);
        QCOMPARE(result["gates"][0]["failed"].toBool(), true);
        QCOMPARE(result["groups"][1]["runs"].toArray().size(), 3);
    }

    void benchKeepsItsKeysAndItsFiles()
    {
        const QTemporaryDir folder;
        Program bench(wordsOf(
            "bench QUICK SLOW --runs 2 --seconds 0.5 --warmup 0.1 --fail-if avg_fps<-50% --keep OUT --json",
            folder.path()));
        QCOMPARE(bench.status(), 0);
        const QJsonObject result = bench.json();
        QCOMPARE(differenceFromKeys("0ff1ca2-groups", result), QString());
        QCOMPARE(result["changes"]["avg_fps"]["change_pct"].toDouble(), -20.0);
        QCOMPARE(result["groups"][0]["runs"][0]["frames"].toInt(), 50);
        QVERIFY(result["groups"][0]["command"].isString());
        QCOMPARE(QDir(folder.path()).entryList({"*.json.gz"}).join(u' '),
                 "a-1.json.gz a-2.json.gz b-1.json.gz b-2.json.gz");
    }

    void commandsEndWithTheirStatus_data()
    {
        QTest::addColumn<int>("status");
        const auto rows = [](int status, std::initializer_list<const char*> lines) {
            for (const char* line : lines)
                QTest::newRow(line) << status;
        };
        rows(0,
             {"advise 0ff1ca2/stacks.json --language zh_CN", "advise sampled.csv",
              "stats 0ff1ca2/stacks.json --zones-csv OUT --low all",
              "stats 0ff1ca2/stacks.json --hitches-csv OUT",
              "stats 0ff1ca2/a-1.csv --column 1 --as durations", "convert loop.csv --trace OUT",
              "run --frames 3 --trace OUT", "compare A --vs B --all --low presentmon --markdown OUT",
              "compare A --vs B --html OUT", "compare A --vs B --csv OUT",
              "compare B --vs A --fail-if avg_fps<-5%", "compare A --vs B --fail-if p99_ms>20",
              "bench SLOW QUICK --runs 1 --seconds 0.2 --warmup 0 --fps 0 --fail-if avg_fps<-5% --csv OUT"});
        rows(1,
             {"compare A --vs B --fail-if avg_fps<-5%", "compare A --vs B --fail-if p99_ms>12",
              "stats 0ff1ca2/stacks.json --fail-if hitches>0",
              "stats 0ff1ca2/stacks.json --fail-if series.blocked_ms.max>100",
              "bench QUICK SLOW --runs 1 --seconds 0.2 --warmup 0 --fail-if avg_fps<-5%"});
        rows(2,
             {"advise", "advise loop.csv --engine none", "compare A --vs", "compare A --vs missing.csv",
              "compare A --vs B --main no_such_key", "bench QUICK", "bench QUICK SLOW --runs 0",
              "bench false SLOW --runs 1"});
    }

    void commandsEndWithTheirStatus()
    {
        QFETCH(const int, status);
        const QTemporaryDir folder;
        const QString line = QString::fromUtf8(QTest::currentDataTag());
        Program program(wordsOf(line, folder.filePath("out")));
        const int actual = program.status();
        QVERIFY2(actual == status, program.readAllStandardError().constData());
        QCOMPARE(QFile(folder.filePath("out")).size() > 0, line.contains("OUT"));
    }
};

std::unique_ptr<QObject> reportTests()
{
    return std::make_unique<Reports>();
}

} // namespace release

#include "frozen_reports.moc"
