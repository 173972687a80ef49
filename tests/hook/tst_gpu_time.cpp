#include "analysis/wording/blame_text.h"
#include "measured_game.h"
#include "support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>

namespace stepscope::test {

using namespace std::chrono_literals;

/// The GPU and the display, on Mesa's software drivers.
class GpuTimeTest : public QObject {
    Q_OBJECT

    struct Run {
        Capture capture;
        /// The game's.
        QString output;
    };

    /// Plays a game to its end. The first word with no "=" is one of the test programs.
    static Run play(const QString& command)
    {
        const QTemporaryDir folder;
        QStringList words = command.split(u' ');
        QString& program =
            *std::ranges::find_if(words, [](const QString& word) { return !word.contains(u'='); });
        program = programPath(program);
        MeasuredGame game(
            {.command =
                 QStringList{"sh", "-c", R"(exec env "$@" > "$0" 2>&1)", folder.filePath("log")} + words,
             .settings = {.targetFps = 100},
             .hook = true});
        return game.ends() ? Run{game.capture(), QString::fromUtf8(contentsOf(folder.filePath("log")))}
                           : Run();
    }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
        qputenv("VK_ADD_LAYER_PATH", programPath("odd_gpu").toLocal8Bit());
    }

    void aHeavyDrawIsAGpuHitchAsLongAsTheGameWaited_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* wait : {"finish", "read", "query", "map", "fence", "poll", "swap"})
            QTest::newRow(wait) << QString("test-hook-game side=128 hitch=gpu wait=") + QLatin1String(wait);
        QTest::newRow("a threaded driver")
            << "mesa_glthread=true test-hook-game side=128 hitch=gpu wait=read";
        QTest::newRow("Vulkan") << "test-hook-vulkan-game hitch=gpu";
        QTest::newRow("four queues") << "test-hook-vulkan-game hitch=gpu odd=1";
    }

    void aHeavyDrawIsAGpuHitchAsLongAsTheGameWaited()
    {
        QFETCH(const QString, command);
        const auto [capture, output] = play(command + " frames=135");
        const std::vector<Hitch> hitches = worstHitches(capture, capture.all(), capture.size()).listed;
        int right = 0;
        QString seen = output;
        for (const auto& match : QRegularExpression(R"(waited (\d+) (\d+))").globalMatch(output)) {
            // The first present ends no frame.
            const auto hitch = std::ranges::find(hitches, match.captured(1).toInt() - 1, &Hitch::frame);
            if (hitch == hitches.end())
                continue;
            const double ratio =
                capture.value(series::gpuBusy, hitch->index) * 1e6 / match.captured(2).toDouble();
            right += hitch->blame.cause == Cause::Gpu && std::abs(ratio - 1) < 0.2 ? 1 : 0;
            seen += QString::fromStdString(evidenceOf(*hitch));
        }
        QVERIFY2(right >= 2, qPrintable(seen)); // the machine may spoil one of the three
        QCOMPARE(std::ranges::count(capture.zones.tracks(), ZoneTrackKind::Gpu, &ZoneTrack::kind), 1);
    }

    void aStallAfterAFlushIsNoGpuTime()
    {
        const Capture capture = play("test-hook-game flushes=1 hitch=blocked frames=60").capture;
        QCOMPARE(capture.size(), 59U);
        QVERIFY(capture.value(series::gpuBusy, 38) < toMs(capture.delta(38)) - 140);
    }

    void theGamesOwnStateIsUntouched()
    {
        const auto [capture, output] = play("test-hook-game picky=1 frames=60");
        QCOMPARE(output, "frames 60\n");
        QVERIFY(capture.knows(series::gpuBusy));
    }

    void validationReportsNothing()
    {
        const auto [capture, output] =
            play("VK_LAYER_ENABLES=VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT "
                 "test-hook-vulkan-game validate=1 odd=1 resizes=1 frames=110");
        QCOMPARE(output, "queues 4\n");
        QCOMPARE(capture.size(), 109U);
        QVERIFY(capture.total(series::gpuBusy, {80, 100}) > 0);
    }

    void unusableTimestampsGiveAReasonAndNoSeries_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        QTest::newRow("Vulkan") << "ODD_GPU=no-timestamps test-hook-vulkan-game odd=1 frames=5"
                                << "no timestamp";
        QTest::newRow("a wrong period")
            << "ODD_GPU=wrong-period test-hook-vulkan-game odd=1 frames=130" << "disagree";
        QTest::newRow("OpenGL") << "MESA_GL_VERSION_OVERRIDE=2.1 MESA_EXTENSION_OVERRIDE=-GL_ARB_timer_query "
                                   "test-hook-game frames=5"
                                << "no timestamp";
    }

    void unusableTimestampsGiveAReasonAndNoSeries()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, reason);
        const Capture capture = play(command).capture;
        VERIFY_CONTAINS(QString::fromUtf8(capture.info.fact("gpu_time")), reason);
        QVERIFY(!capture.empty() && !capture.knows(series::gpuBusy));
    }

    void waylandTellsWhenFramesAreShown_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("SDL") << QStringList{programPath("test-hook-wayland-game")};
        QTest::newRow("Vulkan") << QStringList{"vkcube-wayland"};
    }

    void waylandTellsWhenFramesAreShown()
    {
        QFETCH(const QStringList, command);
        const QTemporaryDir folder;
        const QStringList session{"XDG_RUNTIME_DIR=" + folder.path(), "WAYLAND_DISPLAY=wl",
                                  "SDL_VIDEODRIVER=wayland"};
        QProcess weston; // SDL crashes on one that has no seat, as the headless one
        weston.start("env",
                     {session[0], "weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                      "--shell=kiosk-shell.so", "--width=512", "--height=512", "--socket=wl"});
        const auto endWeston = qScopeGuard([&] {
            weston.kill();
            weston.waitForFinished();
        });
        QVERIFY2(eventually([&] { return QFile::exists(folder.filePath("wl")); }),
                 weston.readAllStandardError());
        MeasuredGame game({.command = QStringList("env") + session + command, .hook = true});
        QVERIFY2(game.runsOn(60), qPrintable(game.source.status()));
        const Capture capture = game.capture();
        VERIFY_NEAR(capture.total(series::displayed, {10, 50}) / 1000 / capture.seconds({10, 50}), 1, 0.25);
        QVERIFY(capture.value(*capture.series.find("latency_ms"), 30) > 0);

        const auto compositor = static_cast<pid_t>(weston.processId());
        std::vector<Hitch> hitches;
        QVERIFY(eventually([&] {
            kill(compositor, SIGSTOP);
            QTest::qWait(150);
            kill(compositor, SIGCONT);
            hitches = game.runsOn(25) ? game.hitchesOver(120ms) : hitches;
            return std::ranges::count(hitches, Cause::Display,
                                      [](const Hitch& hitch) { return hitch.blame.cause; })
                > 1;
        }));
        for (const Hitch& hitch : hitches)
            QVERIFY2(hitch.frame < 10 || hitch.blame.cause != Cause::Blocked, evidenceOf(hitch).c_str());
    }
};

STEPSCOPE_SUITE(GpuTimeTest)

} // namespace stepscope::test

#include "tst_gpu_time.moc"
