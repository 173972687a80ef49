#include "launch/shipped_files.h"
#include "measured_game.h"
#include "support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>

namespace stepscope::test {

/// A hooked game behaves as it did, and one that sends no frame is explained.
class GameComesFirstTest : public QObject {
    Q_OBJECT

    static QString game() { return programPath("test-hook-game"); }
    static QString library() { return hookFolder() + "/libstepscope-hook.so"; }

    /// The game's own output is in `errors`.
    static Outcome hooked(const QStringList& command)
    {
        return runStepscope(QStringList{"attach", "--headless", "--hook", "--json", "--"} + command);
    }

    static QString outputOf(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.start(program, arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput());
    }

private Q_SLOTS:
    void everyFrameIsCountedOnce_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("said");
        const QString overlay = programPath("libtest-hook-overlay.so");
        QTest::newRow("plain") << QStringList{game()} << "frames 30";
        QTest::newRow("three windows") << QStringList{game(), "windows=3"} << "frames 30";
        QTest::newRow("a fork") << QStringList{game(), "fork=1"} << "the child ended with 7";
        QTest::newRow("a sandbox that handles its traps")
            << QStringList{game(), "sandbox=lenient"} << "frames 30";
        QTest::newRow("a launcher script")
            << QStringList{"sh", "-c", R"(ls / > /dev/null; "$0" "$@"; echo done)", game()} << "done";
        QTest::newRow("an overlay before the hook")
            << QStringList{"sh", "-c", R"(LD_PRELOAD=$0:$LD_PRELOAD exec "$@")", overlay, game(), "fork=1"}
            << "saw a swap";
        QTest::newRow("an overlay after the hook")
            << QStringList{"sh", "-c", R"(LD_PRELOAD=$LD_PRELOAD:$0 exec "$@")", overlay, game(), "fork=1"}
            << "saw a swap";
    }

    void everyFrameIsCountedOnce()
    {
        QFETCH(const QStringList, command);
        QFETCH(const QString, said);
        if (command.size() > 3 && command[3].endsWith(".so") && command[3].contains(u' '))
            QSKIP("LD_PRELOAD cannot hold this build folder's name.");
        const Outcome outcome = hooked(command + QStringList("frames=30"));
        QVERIFY2(outcome.status == 0, outcome.errors);
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), said);
        QCOMPARE(outcome.json()["frames"].toInt(), 29); // between 30 presents
    }

    void itStaysOutOfAStrictSandbox()
    {
        for (const QString& kind : QStringList{"sandbox=crash", "sandbox=kill"})
            VERIFY_CONTAINS(QString::fromUtf8(hooked({"sh", "-c", R"("$@"; echo status $?; exit 1)", "sh",
                                                      game(), kind, "frames=30"})
                                                  .errors),
                            "frames 30\nstatus 0");
    }

    void eachProcessIsAStream()
    {
        MeasuredGame run(
            {.command = {"sh", "-c", R"("$0" frames=20 & "$0" frames=20; wait)", game()}, .hook = true});
        QVERIFY(run.ends());
        const std::vector<Capture> streams = run.source.snapshot();
        QCOMPARE(streams.size(), 2U);
        QVERIFY(streams[0].size() == 19 && streams[1].size() == 19);
    }

    void aGameWithItsOwnLinkKeepsIt()
    {
        MeasuredGame run({.command = {"env", "SDL_RENDER_DRIVER=opengl", "SDL_VIDEODRIVER=x11",
                                      programPath("stepscope-example-game")},
                          .hook = true});
        QVERIFY(eventually([&] { return run.source.settings().fixedTime.has_value(); }));
        QVERIFY(run.runsOn(30));
        QCOMPARE(run.source.snapshot().size(), 1U);
        QVERIFY(run.capture().knows(series::fixedSteps));
    }

    void itRunsOnWhenTheInspectorIsKilled()
    {
        const QTemporaryDir folder;
        const QString log = folder.filePath("log");
        const QString csv = folder.filePath("frames.csv");
        QProcess inspector;
        inspector.start("env",
                        {"TMPDIR=" + folder.path(), programPath(), "attach", "--headless", "--stacks",
                         "--fps", "200", "--csv", csv, "--", "sh", "-c",
                         R"(exec > "$1"; echo $$; exec "$0" hitch=cpu progress=1)", game(), log});
        QVERIFY(eventually([&] { return contentsOf(csv).count('\n') > 50; }));
        const int id = contentsOf(log).split('\n').front().toInt();
        QVERIFY(id > 0);
        const auto endGame = qScopeGuard([id] { kill(id, SIGKILL); });
        inspector.kill();
        QVERIFY(inspector.waitForFinished());
        const qsizetype goal = contentsOf(log).count('\n') + 100;
        QVERIFY(eventually([&] { return contentsOf(log).count('\n') >= goal; }));
    }

    void theLibraryExportsOnlyWhatItHooksAndNeedsOnlyTheCRuntime()
    {
        const QStringList exported =
            outputOf("nm", {"-D", "--defined-only", "-j", library()}).trimmed().split(u'\n');
        QVERIFY(exported.contains("glXSwapBuffers"));
        QCOMPARE(exported.filter(QRegularExpression("^(?!e?gl[A-Z]|wl_)")),
                 (QStringList{"dlsym", "stepscopeNegotiateLayer"}));
        const QStringList needed = outputOf("readelf", {"-d", library()}).split(u'\n').filter("NEEDED");
        QVERIFY(!needed.isEmpty());
        QCOMPARE(needed.filter(QRegularExpression(R"(\[(?!(libc|libm|libgcc_s)\.|ld-))")), QStringList());
    }

    void aProgramWithoutGlFindsNone()
    {
        const Outcome outcome = hooked({"timeout", "1", programPath("test-hook-no-gl")});
        QCOMPARE(outcome.errors.count("no GL\n"), 2);
        QCOMPARE(outcome.status, 2);
    }

    void silenceIsExplained_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("advice");
        QTest::newRow("no graphics") << QStringList{programPath("test-hook-no-gl")}
                                     << "neither OpenGL nor Vulkan";
        QTest::newRow("LD_PRELOAD is lost")
            << QStringList{"env", "-u", "LD_PRELOAD", game()} << "replace LD_PRELOAD";
        QTest::newRow("a sandbox") << QStringList{game(), "sandbox=crash"} << "has a sandbox";
        const QString helper = programPath("test-hook-helper32");
        if (QProcess::execute(helper, {"/bin/true"}) != 0)
            return; // this machine runs no 32-bit programs
        QTest::newRow("a 32-bit game") << QStringList{helper} << "64-bit build";
        QTest::newRow("a 32-bit ancestor")
            << QStringList{helper, "/bin/sleep", "3"} << "neither OpenGL nor Vulkan";
    }

    void silenceIsExplained()
    {
        QFETCH(const QStringList, command);
        QFETCH(const QString, advice);
        const MeasuredGame run({.command = command, .hook = true});
        QVERIFY2(eventually([&] { return run.source.whyNoFrames().contains(advice); }),
                 qPrintable(run.source.whyNoFrames()));
    }
};

STEPSCOPE_SUITE(GameComesFirstTest)

} // namespace stepscope::test

#include "tst_game_comes_first.moc"
