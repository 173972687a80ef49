#include "formats/reading.h"
#include "running_game.h"
#include "sources/game/linked_game.h"
#include "support/helpers.h"
#include "support/processes.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>

#include <poll.h>
#include <unistd.h>
#endif

namespace stepscope::test {

using namespace std::chrono_literals;

/// `stepscope attach --headless`, and the games that it starts.
class AttachTest : public QObject {
    Q_OBJECT

    static QString exampleGame() { return programPath("stepscope-example-game"); }
    static QString plantedGame() { return programPath("test-planted-game"); }
    static QString ownLoopGame() { return programPath("test-own-loop-game"); }

    static Outcome attach(const QString& options, const QStringList& game)
    {
        return runStepscope(("attach --headless " + options).split(u' ', Qt::SkipEmptyParts)
                            + QStringList("--") + game);
    }

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    /// The own-loop game, which leaves its process id and its output in files.
    [[nodiscard]] QStringList watchedGame() const { return {ownLoopGame(), path("id"), path("output")}; }

    [[nodiscard]] qint64 gameId() const { return idIn(path("id")); }

    [[nodiscard]] bool gameRunsOn(qint64 frames) const
    {
        const auto count = [this] { return lastFrameCount(contentsOf(path("output"))); };
        const qint64 goal = count() + frames;
        return eventually([&] { return count() >= goal; });
    }

    /// Returns once it has recorded some frames.
    [[nodiscard]] bool startRecording(QProcess& inspector, const QStringList& options = {}) const
    {
        inspector.start(programPath(),
                        QStringList{"attach", "--headless", "--json", "--csv", path("frames.csv")} + options
                            + QStringList("--") + watchedGame());
        return eventually([this] { return contentsOf(path("frames.csv")).count('\n') > 3; });
    }

    static QJsonObject resultOf(QProcess& inspector)
    {
        inspector.waitForFinished(120'000);
        return QJsonDocument::fromJson(inspector.readAllStandardOutput()).object();
    }

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void initTestCase() { qputenv("SDL_VIDEODRIVER", "dummy"); }
    void init() { m_folder.emplace(); }

    void appliesTheOptionsThatAreGivenAndNoOthers()
    {
        const Outcome outcome = attach("--fps 200 --fixed-time 2ms --max-steps 50 --frames 40 --csv -",
                                       {exampleGame(), "--bodies", "5"});
        QVERIFY2(outcome.status == 0, outcome.errors);
        const Capture capture =
            readCaptureFile(writeTo(path("frames.csv"), outcome.output).toStdString()).front();
        QCOMPARE(capture.size(), 40U);
        const FrameSettings expected =
            FrameSettings::of({.targetFps = 200, .fixedTime = 2ms, .maxSteps = 50}, "link");
        QVERIFY(capture.settings(0) == expected && capture.settings(39) == expected);
        QVERIFY(capture.frame(39).get(series::renderCost) > 0ns);
    }

    void keepsTheGamesOutputOutOfItsJsonAndEndsTheGame()
    {
        const Outcome outcome = attach("--seconds 0.2 --json", {ownLoopGame(), path("id")});
        QVERIFY2(outcome.status == 0, outcome.errors);
        QVERIFY(outcome.json()["frames"].toInt() > 0);
        QCOMPARE(outcome.json()["warnings"].toArray(), QJsonArray());
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors).remove(u'\r'), "frames 1\n");
        QVERIFY(!contentsOf(path("id")).isEmpty() && !isAlive(gameId()));
    }

    void recordsEveryFrameOfAShortGame()
    {
        const QJsonObject result = attach("--json", {exampleGame(), "--frames", "3"}).json();
        QCOMPARE(result["frames"].toInt(), 3);
        QCOMPARE(result["lost_frames"].toInt(-1), 0);
        QCOMPARE(result["warnings"].toArray(), QJsonArray());
    }

    void stepsThatCostMoreThanTheySimulateMakeASpiral()
    {
        // Each step sleeps for twice its length, so no machine is fast enough to keep up.
        const Outcome outcome =
            attach("--fixed-time 1ms --max-delta 5ms --frames 6 --json --csv " + path("frames.csv"),
                   {plantedGame(), "slow-steps"});
        QVERIFY2(outcome.status == 0, outcome.errors);
        QVERIFY(outcome.json()["dropped_ms"].toDouble() > 0);
        const Capture frames = readCaptureFile(path("frames.csv").toStdString()).front();
        QCOMPARE(frames.frame(5).get(series::fixedSteps), 5);
        QVERIFY(frames.frame(5).get(series::fixedCost) >= 10ms);
    }

    void aKilledRecordingLeavesFilesThatOpen()
    {
        QProcess inspector;
        inspector.start(programPath(), {"run", "--trace", path("run.json.gz"), "--csv", path("run.csv")});
        // The CSV is written first, so the trace has at least what that had one write earlier.
        const auto rows = [this] { return contentsOf(path("run.csv")).count('\n') - 1; };
        QVERIFY(eventually([&] { return rows() > 20; }));
        const qsizetype written = rows();
        QVERIFY(eventually([&] { return rows() > written; }));
        inspector.kill();
        QVERIFY(inspector.waitForFinished());
        const Capture capture = readCaptureFile(path("run.json.gz").toStdString()).front();
        QVERIFY(std::ssize(capture) >= written);
        QVERIFY(capture.zones.findName("Physics") && capture.zones.size() > 20);
    }

    void aGameThatSendsNoFrameLeavesTheOldCsv()
    {
        const QString csv = writeTo(path("old.csv"), "old");
        const QString trace = writeTo(path("old.json.gz"), "old");
        QCOMPARE(attach("--csv " + csv + " --trace " + trace, launcher({{"exit", "1"}})).status, 2);
        QCOMPARE(contentsOf(csv) + contentsOf(trace), "oldold");
    }

    void followsTheGameOfALauncherThatHasQuit()
    {
        const Outcome outcome = attach("--json",
                                       launcher({{"start", programPath("test-launcher"), "sleep", "1000",
                                                  ";;", "run", exampleGame(), "--frames", "3"}}));
        QVERIFY2(outcome.status == 0, outcome.errors);
        QCOMPARE(outcome.json()["frames"].toInt(), 3);
        QCOMPARE(outcome.json()["warnings"].toArray(), QJsonArray());
    }

    void recordsTheFirstOfTwoGamesAndNamesTheOther()
    {
        const Outcome outcome = attach(
            "--json",
            launcher({{"run", exampleGame(), "--frames", "3"}, {"run", exampleGame(), "--frames", "5"}}));
        QVERIFY2(outcome.status == 0, outcome.errors);
        QCOMPARE(outcome.json()["frames"].toInt(), 3);
        VERIFY_CONTAINS(outcome.json()["warnings"][0].toString(), "(2)\", sent frames too");
    }

    void aGameThatNeverConnectedEndsWithTheInspector()
    {
        auto inspector = std::make_unique<LinkedGame>(
            GameOptions{.command = launcher({{"id", path("id")}, {"sleep", "300000"}})});
        QVERIFY(eventually([&] { return isAlive(gameId()); }));
        inspector.reset();
        QVERIFY(!isAlive(gameId()));
    }

    void aRecordingWhoseFolderIsRemovedSaysSo()
    {
        SKIP_ON_WINDOWS("a file that can be removed while it is written");
        QVERIFY(QDir().mkdir(path("d")));
        QProcess run;
        run.setEnvironment(QProcess::systemEnvironment() << "TMPDIR=" + m_folder->path());
        run.start(programPath(), {"run", "--csv", path("d/x.csv")});
        QVERIFY(eventually([this] { return contentsOf(path("d/x.csv")).count('\n') > 3; }));
        const Outcome rival = runStepscope({"run", "--frames", "3", "--csv", path("d/x.csv")});
        QVERIFY(QDir(path("d")).removeRecursively());
        run.terminate();
        QVERIFY(run.waitForFinished(120'000));
        QCOMPARE(rival.status, 2);
        QCOMPARE(run.exitCode(), 2);
        VERIFY_CONTAINS(QString::fromUtf8(run.readAllStandardError()), "removed");
    }

    void aBlockedReaderDoesNotMakeItDeaf()
    {
        SKIP_ON_WINDOWS("a pipe that tells when it is full");
#ifdef Q_OS_UNIX
        std::array<int, 2> ends{};
        QCOMPARE(pipe(ends.data()), 0);
        const auto closing = qScopeGuard([&] { std::ranges::for_each(ends, close); });
        QProcess run;
        run.setChildProcessModifier([&] { dup2(ends[1], STDOUT_FILENO); });
        run.start(programPath(), {"run", "--fps", "2000", "--csv", "-"});
        pollfd writable{.fd = ends[1], .events = POLLOUT, .revents = 0};
        QVERIFY(eventually([&] { return poll(&writable, 1, 0) == 0; }));
        run.terminate();
        QVERIFY(run.waitForFinished(120'000));
        QCOMPARE(run.exitStatus(), QProcess::NormalExit);
        QCOMPARE(run.exitCode(), 2);
#endif
    }

    void aGameThatCannotStartLeavesTheOldCsv()
    {
        const QString csv = writeTo(path("old.csv"), "old");
        QCOMPARE(attach("--csv " + csv, {path("missing")}).status, 2);
        QCOMPARE(contentsOf(csv), "old");
    }

    void waitsForAGameThatIsStartedElsewhere()
    {
        QProcess inspector;
        inspector.setReadChannel(QProcess::StandardError);
        inspector.start(programPath(), {"attach", "--headless", "--listen", "0", "--frames", "5", "--json"});
        QVERIFY(eventually([&] { return inspector.canReadLine(); }));
        RunningGame game({ownLoopGame()}, QString::fromUtf8(inspector.readLine()).section(u'=', 1).trimmed());
        QCOMPARE(resultOf(inspector)["frames"].toInt(), 5);
        QVERIFY(game.runsOn(5));
    }

    void failsWithTheCause_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("game");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no game") << "" << QStringList() << "needs a game to start";
        QTest::newRow("no such program")
            << "" << QStringList("./no game; true") << "cannot start ./no game; true";
        QTest::newRow("no link") << "" << launcher({}) << "It never connected";
        QTest::newRow("it fails at once")
            << "" << QStringList{exampleGame(), "--bodies", "-1"} << "exit status 2";
        QTest::newRow("a hook with nothing to start")
            << "--hook --listen 0" << QStringList() << "need a game to start";
        QTest::newRow("out of range") << "--fps 20000" << QStringList(ownLoopGame()) << "--fps";
        QTest::newRow("not offered") << "--steady" << QStringList(ownLoopGame()) << "asked for steady=1";
    }
    void failsWithTheCause()
    {
        QFETCH(const QString, options);
        QFETCH(const QStringList, game);
        QFETCH(const QString, cause);
        const Outcome outcome = attach("--json " + options, game);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), cause);
    }

    void keepsTheFramesOfAGameThatDies()
    {
        QProcess inspector;
        QVERIFY(startRecording(inspector));
        QVERIFY(killProcess(gameId()));
        const QJsonObject result = resultOf(inspector);
        QVERIFY(result["frames"].toInt() >= 3);
        QCOMPARE(contentsOf(path("frames.csv")).count('\n'), result["frames"].toInt() + 1);
        VERIFY_CONTAINS(result["warnings"][0].toString(), "crashed or was killed (" + nameOfKill());
        QCOMPARE(inspector.exitCode(), 2);
    }

    void theGameOutlivesAKilledInspector()
    {
        QProcess inspector;
        QVERIFY(startRecording(inspector));
        const auto ending = qScopeGuard([this] { std::ignore = killProcess(gameId()); });
        inspector.kill();
        QVERIFY(inspector.waitForFinished());
        QVERIFY(gameRunsOn(40)); // past its first try at connecting again
    }

    void theGameOutlivesAClosedInspector()
    {
        auto inspector = std::make_unique<LinkedGame>(GameOptions{.command = watchedGame()});
        QVERIFY(eventually([&] { return inspector->isConnected(); }));
        const auto ending = qScopeGuard([this] { std::ignore = killProcess(gameId()); });
        inspector.reset();
        QVERIFY(gameRunsOn(10));
    }

    void aSuspendedInspectorCountsWhatItLost()
    {
        SKIP_ON_WINDOWS("SIGSTOP");
#ifdef Q_OS_UNIX
        QProcess inspector;
        QVERIFY(startRecording(inspector, {"--fps", "0", "--frames", "200000000"}));
        const auto id = static_cast<pid_t>(inspector.processId());
        QCOMPARE(kill(id, SIGSTOP), 0);
        const bool ranOn = gameRunsOn(1'000'000);
        QCOMPARE(kill(id, SIGCONT), 0);
        QVERIFY(ranOn && gameRunsOn(1'000'000));
        QVERIFY(killProcess(gameId()));
        const QJsonObject result = resultOf(inspector);
        QVERIFY(result["frames"].toDouble() > 0);
        QVERIFY(result["lost_frames"].toDouble() > 0);
#endif
    }
};

STEPSCOPE_SUITE(AttachTest)

} // namespace stepscope::test

#include "tst_attach.moc"
