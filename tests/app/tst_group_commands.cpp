#include "platform/system.h"
#include "support/helpers.h"
#include "support/processes.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace stepscope::test {
namespace {

/// A command for `bench`: a game that reports frames of this many microseconds, whatever the machine's speed.
QString scriptedGame(int microseconds, const QString& more = {})
{
    return QStringLiteral(R"("%1" %2 %3)").arg(programPath("test-scripted-game")).arg(microseconds).arg(more);
}

} // namespace

class GroupCommands : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Words that end in ".csv" name files in the folder.
    Outcome run(const QString& line)
    {
        return runStepscope(
            line.split(u' ').replaceInStrings(QRegularExpression("^(.*\\.csv)$"), m_folder.path() + "/\\1"));
    }

private Q_SLOTS:
    void initTestCase()
    {
        using File = std::pair<const char*, const char*>;
        for (const auto& [name, ms] : {File("a1", "10"), File("a2", "10.6"), File("a3", "9.9"),
                                       File("b1", "12"), File("b2", "12.1"), File("b3", "11.8")})
            writeTo(m_folder.filePath(QString::fromUtf8(name) + ".csv"),
                    "delta_ms,GPU Temp\n" + (QByteArray(ms) + ",70\n").repeated(50) + "90,71\n"
                        + (QByteArray(ms) + ",70\n").repeated(950));
        for (const char* variable : {"TMPDIR", "TMP"})
            qputenv(variable, m_folder.path().toUtf8());
    }

    void statuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << status << QString::fromUtf8(message);
        };
        row("compare a1.csv a2.csv a3.csv --vs b1.csv b2.csv b3.csv --fail-if avg_fps<-5%", 1,
            "Failed avg_fps<-5%");
        row("compare --fail-if avg_fps<-5% b1.csv b2.csv b3.csv --vs a1.csv a2.csv a3.csv", 0,
            "B is better than A");
        row("compare a1.csv a3.csv --vs a2.csv a3.csv --fail-if avg_fps<-1%", 0, "That counts as passed");
        row("compare a1.csv a3.csv --vs a2.csv a3.csv --fail-if avg_fps<-1% --if-unclear fail", 1,
            "That counts as failed");
        row("compare a1.csv a3.csv --vs a2.csv a3.csv --fail-if avg_fps<-1% --if-unclear skip", 125,
            "Unclear avg_fps<-1%");
        row("compare a1.csv --vs b1.csv --if-unclear skip", 2, "it needs a gate");
        row("compare a1.csv --vs b1.csv --fail-if avg_fps<-5%", 1, "noise cannot be judged");
        row("compare a1.csv b1.csv", 0, "noise cannot be judged");
        row("compare a1.csv a2.csv --vs b1.csv b2.csv --main p50_ms --markdown -", 0,
            "Median frame went from");
        row("compare a1.csv a2.csv --vs b1.csv b2.csv --low mangohud_0_8", 0, "1 % low (MangoHud 0.8)");
        row("compare a1.csv --vs", 2, "on each side");
        row("compare --vs a1.csv b1.csv", 2, "on each side");
        row("compare a1.csv --vs a2.csv --vs b1.csv", 2, "may be given once");
        row("compare a1.csv b1.csv --markdown -", 2, "is for groups");
        row("compare a1.csv --vs b1.csv --main fps", 2, "--main: \"fps\" is not a numeric key");
        row("compare a1.csv --vs b1.csv --main judder_ms", 2, "judder_ms is null");
        row("compare a1.csv --vs b1.csv --markdown b1.csv", 2, "that is the input file");
        row("compare a1.csv --vs b1.csv --markdown - --json", 2, "only one of");
        row("stats a1.csv --low fraps", 2, "must be one of frameview");
        row("stats a1.csv --fail-if hitches>0", 1, "hitches is 1");
        row("stats a1.csv --fail-if series.x.max>0", 2, "--fail-if 'series.x.max>0'");
        row("stats a1.csv --hitches-csv -", 0, "\n51,0.59,90,10,0,unknown,");
        row("stats a1.csv --csv -", 0, "\nhitches,1\n");
        row("bench ./game", 2, "needs two commands");
        row("bench --max-runs 8 ./a ./b", 2, "it needs --fail-if");
        row("bench --keep kept.csv --fail-if hitches>0 ./game", 2, "use trend");
        row("bench --runs 0 ./a ./b", 2, "--runs 0");
        row("bench ./no-such-game ./b", 2, "Nothing was recorded");
    }

    void statuses()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Outcome outcome = run(QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_CONTAINS(QString::fromUtf8(outcome.output + outcome.errors), message);
        QCOMPARE(outcome.status, status);
    }

    void aNameThatIsNotUtf8Opens()
    {
        SKIP_ON_WINDOWS("names that are bytes");
        QProcess shell;
        shell.setWorkingDirectory(m_folder.path());
        shell.start("sh",
                    {"-c",
                     R"(n=$(printf 'caf\351'); cp a1.csv $n && "$0" stats $n --json; s=$?; rm $n; exit $s)",
                     programPath()});
        QVERIFY(shell.waitForFinished(60'000));
        QVERIFY2(shell.exitCode() == 0, shell.readAllStandardError().constData());
    }

    void benchTakesTurnsAndLeavesOutTheWarmUp()
    {
        const QString kept = m_folder.filePath("kept");
        const QStringList words{"bench",
                                "--runs",
                                "2",
                                "--seconds",
                                "1",
                                "--warmup",
                                "0.6",
                                "--keep",
                                kept,
                                "--json",
                                scriptedGame(20'000),
                                QString::fromUtf8(platform::isWindows ? "" : "X=1 ") + scriptedGame(25'000)};
        const Outcome outcome = runStepscope(words);
        QVERIFY2(outcome.status == 0, outcome.errors.constData());
        QVERIFY(QString::fromUtf8(outcome.errors)
                    .simplified()
                    .contains(QRegularExpression("a-1:.* b-1:.* b-2:.* a-2:")));
        const QJsonValue json = outcome.json();
        QCOMPARE(json["changes"]["avg_fps"]["change_pct"].toDouble(), -20.0);
        QCOMPARE(json["groups"][0]["runs"][1]["max_ms"].toDouble(), 20.0);

        const QJsonValue again =
            runStepscope({"compare", kept + "/a-1.json.gz", kept + "/a-2.json.gz", "--vs",
                          kept + "/b-1.json.gz", kept + "/b-2.json.gz", "--json"})
                .json();
        QCOMPARE(again["changes"]["p99_ms"], json["changes"]["p99_ms"]);
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope(words).errors), "runs of an earlier benchmark");
        QVERIFY(QDir(m_folder.path()).entryList({"stepscope-bench-*"}).isEmpty());
    }

    /// Whole frame rates that agree are as noisy as rounding, so this gate at the very change is never
    /// settled.
    void anUnsettledGateEndsAtItsLimit()
    {
        const Outcome outcome = runStepscope({"bench", "--seconds", "0.3", "--warmup", "0.6", "--fail-if",
                                              "avg_fps<-20%", "--max-runs", "6", "--if-unclear", "skip",
                                              "--json", scriptedGame(20'000), scriptedGame(25'000)});
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "not settled after 4 runs a side");
        QCOMPARE(outcome.status, 125);
        const QJsonValue json = outcome.json();
        QCOMPARE(json["groups"][1]["runs"].toArray().size(), 6);
        QCOMPARE(json["gates"][0]["result"].toString(), "unclear");
        QCOMPARE(json["looks"].toInt(), 2);
    }

    void oneBuildIsRecordedAloneForATrend()
    {
        QStringList builds;
        for (const int microseconds : {20'000, 25'000}) {
            builds << m_folder.filePath(QString::number(microseconds));
            const Outcome outcome =
                runStepscope({"bench", "--runs", "2", "--seconds", "0.3", "--warmup", "0.6", "--keep",
                              builds.back(), scriptedGame(microseconds)});
            QVERIFY2(outcome.status == 0, outcome.errors.constData());
            QCOMPARE(QDir(builds.back()).entryList(QDir::Files).join(u' '), "run-1.json.gz run-2.json.gz");
        }
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope(QStringList{"trend"} + builds).output),
                        "It got worse at 25000: from 50.00 FPS to 40.00 FPS");
    }

    void aCrashKeepsWhatWasRecorded()
    {
        const Outcome outcome = runStepscope(
            {"bench", "--seconds", "1", "--warmup", "0.6", "--fail-if", "avg_fps<-50%", scriptedGame(20'000),
             scriptedGame(25'000, "crash " + m_folder.filePath("ran-once"))});
        QCOMPARE(outcome.status, 2);
        const QString said = QString::fromUtf8(outcome.errors);
        VERIFY_CONTAINS(
            said,
            "cut short after 2 of at most 48 runs, so no gate was judged. Run b-2 failed: The game crashed");
        VERIFY_CONTAINS(QString::fromUtf8(outcome.output), "50.00 FPS to 40.00 FPS");
        QDir folder(QRegularExpression("recorded is in (.*)\\.\n").match(said).captured(1));
        QCOMPARE(folder.entryList(QDir::Files).join(u' '), "a-1.json.gz b-1.json.gz unfinished-b-2.json.gz");
    }

    void ctrlCKeepsWhatWasRecorded()
    {
        QProcess bench;
        bench.start(programPath(),
                    {"bench", "--seconds", "1", "--warmup", "0.6", scriptedGame(20'000),
                     scriptedGame(25'000, "hang " + m_folder.filePath("hung-once"))});
        QString said;
        QVERIFY(eventually(
            [&] { return (said += QString::fromUtf8(bench.readAllStandardError())).contains("run 3 of"); }));
        QVERIFY(pressCtrlC(bench));
        QVERIFY(bench.waitForFinished(60'000));
        QCOMPARE(bench.exitCode(), 0);
        VERIFY_CONTAINS(QString::fromUtf8(bench.readAllStandardError()),
                        "after 2 of 10 runs. It was interrupted. What was recorded");
    }

    void theManualsRecipeFailsASlowerBuild()
    {
        SKIP_ON_WINDOWS("a POSIX shell");
        const QString manual = QString::fromUtf8(contentsOf(STEPSCOPE_SOURCE_DIR "/docs/compare.md"));
        const QString recipe = manual.section("### In CI", 1).section("```sh\n", 1).section("```", 0, 0);
        for (const auto& [microseconds, status] : {std::pair(25'000, 1), std::pair(20'500, 0)}) {
            const QTemporaryDir job;
            QProcess shell;
            shell.setWorkingDirectory(job.path());
            shell.start("env",
                        {"PATH=" + QFileInfo(programPath()).path() + u':' + qEnvironmentVariable("PATH"),
                         "RUN_SECONDS=1", "WARMUP=0.6", "OLD_GAME=" + scriptedGame(20'000),
                         "NEW_GAME=" + scriptedGame(microseconds), "sh", "-c", recipe});
            QVERIFY(shell.waitForFinished(120'000));
            QVERIFY2(shell.exitCode() == status, shell.readAllStandardError().constData());
            VERIFY_CONTAINS(QString::fromUtf8(contentsOf(job.filePath("comment.md"))),
                            status == 1 ? "- Failed" : "- Passed");
            QCOMPARE(QDir(job.filePath("runs")).entryList(QDir::Files).size(), 8);
        }
    }
};

STEPSCOPE_SUITE(GroupCommands)

} // namespace stepscope::test

#include "tst_group_commands.moc"
