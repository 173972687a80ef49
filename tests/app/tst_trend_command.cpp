#include "support/build_folder.h"
#include "support/processes.h"
#include "support/suite.h"

#include <QDateTime>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace stepscope::test {
namespace {

QString saidBy(const Outcome& outcome)
{
    return QString::fromUtf8(outcome.output + outcome.errors);
}

} // namespace

class TrendCommand : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// Twenty, of which the 13th and those after it have slower physics.
    QStringList m_builds;

    [[nodiscard]] static Outcome trend(const QStringList& words)
    {
        return runStepscope(QStringList{"trend"} + words);
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (int build = 1; build <= 20; ++build)
            m_builds << writeBuild(m_folder.filePath(QStringLiteral("nightly/build-%1").arg(build)),
                                   build < 13 ? 4 : 6.5);
    }

    void aStepIsNamedWithItsCause()
    {
        QStringList asAShellSorts = m_builds;
        asAShellSorts.sort();
        for (const QStringList& builds :
             {m_builds, asAShellSorts, QStringList{m_folder.filePath("nightly")}}) {
            const QJsonValue json = trend(builds + QStringList{"--json"}).json();
            QCOMPARE(json["builds"].toArray().size(), 20);
            QCOMPARE(json["builds"][19]["runs"].toInt(), 3);
            QCOMPARE(json["steps"].toArray().size(), 1);
            const QJsonValue step = json["steps"][0];
            QCOMPARE(step["build"].toString(), m_builds[12]);
            VERIFY_NEAR(step["change_pct"].toDouble(), -20, 0.01);
            QVERIFY(step["low_pct"].toDouble() < -20.01 && step["high_pct"].toDouble() > -19.99);
            QCOMPARE(step["causes"][0]["name"].toString(), "physics_ms");
            VERIFY_NEAR(step["causes"][0]["change_ms"].toDouble(), 2.5, 1e-6);
        }
    }

    void whatIsSharedHasNoPathsAndNoMarkup()
    {
        SKIP_ON_WINDOWS("a folder with markup in its name");
        const QStringList builds = m_builds.first(12) << writeBuild(m_folder.filePath("=<b>@x|y"), 6.5);
        for (const char* format : {"--html", "--markdown", "--csv"}) {
            const QString text =
                QString::fromUtf8(trend(builds + QStringList{QString::fromUtf8(format), "-"}).output);
            VERIFY_CONTAINS(text, "build-12");
            QVERIFY(!text.contains(m_folder.path()) && !text.contains("nan") && !text.contains("\n="));
            QCOMPARE(text.contains("<b>"), format == std::string_view("--csv"));
        }
    }

    void theGateJudgesOnlyTheNewestBuild()
    {
        const auto status = [&](qsizetype builds, const char* condition) {
            return trend(m_builds.first(builds) << "--fail-if" << QString::fromUtf8(condition)).status;
        };
        QCOMPARE(status(12, "avg_fps<-5%"), 0);
        QCOMPARE(status(13, "avg_fps<-5%"), 1);
        QCOMPARE(status(13, "avg_fps<-25%"), 0);
        QCOMPARE(status(13, "series.physics_ms.mean>+50%"), 1);
        QCOMPARE(status(14, "avg_fps<-5%"), 0);
        QCOMPARE(status(14, "p99_ms>12"), 1);
    }

    void aChangeOfHardwareIsNoted()
    {
        QStringList builds;
        for (int build = 0; build < 12; ++build) {
            const double ms = (build < 6 ? 10 : 8) + 0.02 * (build % 3);
            QByteArray log = QByteArray("os,cpu,gpu,ram,kernel,driver,cpuscheduler\nLinux,")
                + (build < 3 ? "Old chip," : "New chip,") + (build < 6 ? "Old card" : "New card")
                + ",16000000,6.1,550,performance\nfps,frametime,cpu_load,gpu_load,elapsed\n";
            for (int frame = 1; frame <= 100; ++frame)
                log += QStringLiteral("%1,%2,30,90,%3\n")
                           .arg(1000 / ms)
                           .arg(ms)
                           .arg(qRound64(frame * ms * 1e6))
                           .toUtf8();
            builds << writeTo(m_folder.filePath(QStringLiteral("log-%1.csv").arg(build)), log);
        }
        const QString said = saidBy(trend(builds));
        VERIFY_CONTAINS(said, "It got better at log-6.csv");
        VERIFY_CONTAINS(
            said, "The build may not be the cause, since more changed there: GPU from Old card to New card.");
        VERIFY_CONTAINS(said, "Note: CPU changed at log-3.csv, from Old chip to New chip.");
    }

    void aFolderMayHoldMoreThanRuns()
    {
        const QString untidy = writeBuild(m_folder.filePath("untidy"), 4);
        writeTo(untidy + "/comment.md", "# Result");
        writeTo(untidy + "/game.log", "Loaded the level\n");
        const QString compared = m_folder.filePath("compared");
        const QString crashed = m_folder.filePath("crashed");
        for (const QString& folder : {compared, crashed}) {
            QDir().mkpath(folder);
            writeTo(folder + "/a-1.json.gz", "delta_ms\n20\n20\n");
            writeTo(folder + "/unfinished-b-2.json.gz", "delta_ms\n30\n30\n");
        }
        writeTo(compared + "/b-1.json.gz", "delta_ms\n10\n10\n");
        const QStringList builds{m_builds[0], untidy, compared, crashed};
        const Outcome outcome = trend(builds + QStringList{"--json"});
        const QJsonValue json = outcome.json();
        QCOMPARE(json["builds"][1]["runs"].toInt(), 3);
        QCOMPARE(json["builds"][2]["values"].toArray(), QJsonArray{100});
        QVERIFY(json["builds"][3]["mean"].isNull());
        for (const char* note : {"the runs of B count", "(1 in all). The first is untidy/game.log",
                                 "no run are left out: crashed"})
            VERIFY_CONTAINS(saidBy(outcome), QString::fromUtf8(note));
        VERIFY_CONTAINS(saidBy(trend(builds + QStringList{"--fail-if", "avg_fps<-5%"})),
                        "the newest build, crashed, has no run");
    }

    void hashesAreInTheOrderOfTheirFiles()
    {
        const QStringList hashes{"f3a91c2", "07be4d1", "9c41e77"};
        for (qsizetype i = 0; i < hashes.size(); ++i) {
            QFile run(writeBuild(m_folder.filePath("commits/" + hashes[i]), 4) + "/0.csv");
            QVERIFY(run.open(QIODevice::Append)
                    && run.setFileTime(QDateTime::fromSecsSinceEpoch(1000 * (i + 1)),
                                       QFile::FileModificationTime));
        }
        const QJsonValue json = trend({m_folder.filePath("commits"), "--json"}).json();
        for (qsizetype i = 0; i < hashes.size(); ++i)
            QVERIFY(json["builds"][i]["build"].toString().endsWith(hashes[i]));
    }

    void badInputIsRefused()
    {
        const QString run = m_builds[0] + "/0.csv";
        const std::vector<std::pair<QStringList, const char*>> cases{
            {{}, "two builds or more"},
            {{run}, "two builds or more"},
            {{run, "missing"}, "missing: there is no such file"},
            {{run, writeTo(m_folder.filePath("empty.csv"), "")}, "empty.csv"},
            {{m_builds[0], m_builds[1], "--main", "judder_ms"}, "judder_ms is null"},
            {{m_builds[0], m_builds[1], "--main", "zones.Physics.mean_ms"}, "no zone is named"},
            {{m_builds[0], m_builds[1], "--html", run}, "that is the input file"},
            {QStringList(10'001, "x"), "at most 10000"}};
        for (const auto& [words, message] : cases) {
            const Outcome outcome = trend(words);
            VERIFY_CONTAINS(saidBy(outcome), QString::fromUtf8(message));
            QCOMPARE(outcome.status, 2);
        }
    }

    void manySingleCapturesGetRowsAndNoVerdicts()
    {
        QStringList words{"compare"};
        for (const QString& build : std::as_const(m_builds))
            words << build + "/0.csv";
        const QString said = saidBy(runStepscope(words)).remove(m_folder.path());
        VERIFY_CONTAINS(said, "stepscope trend");
        QVERIFY(!said.contains("worse") && said.section(u'\n', 20, 20).size() < 120);
    }

    /// Commit 11 of 16 slows the game, and commit 8 does not build.
    void theManualsRecipeFindsTheCommit()
    {
        SKIP_ON_WINDOWS("a POSIX shell");
        const QString manual = QString::fromUtf8(contentsOf(STEPSCOPE_SOURCE_DIR "/docs/trend.md"));
        const QString recipe =
            manual.section("## Finding the commit", 1).section("```sh\n", 2).section("```", 0, 0);
        const QString history = R"(set -e; git init -q game; cd game
            for n in $(seq 16); do
                printf '#!/bin/sh\nexec test-scripted-game %s # %s\n' $((n < 11 ? 20000 : 25000)) $n > source
                git add source; git -c user.name=Test -c user.email=test@example.invalid commit -qm "Commit $n"
            done
            export GOOD=HEAD~15 BAD=HEAD GAME=game BUILD='! grep -q "# 8" source && install source game'
            export RUN_SECONDS=0.5 WARMUP=0.6; set +e
        )";
        const QTemporaryDir job;
        QProcess shell;
        shell.setWorkingDirectory(job.path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("env",
                    {"PATH=" + QFileInfo(programPath()).path() + u':' + qEnvironmentVariable("PATH"),
                     "LC_ALL=C", "sh", "-c", history + recipe});
        QVERIFY(shell.waitForFinished(240'000));
        const QString said = QString::fromUtf8(shell.readAll());
        VERIFY_CONTAINS(said, "is the first bad commit");
        VERIFY_CONTAINS(said.section("is the first bad commit", 1), "Commit 11\n");
    }
};

STEPSCOPE_SUITE(TrendCommand)

} // namespace stepscope::test

#include "tst_trend_command.moc"
