#include "sources/game/linked_game.h"
#include "support/helpers.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;

/// This system's inspector, and a game that was built for Windows and runs under Wine.
class WindowsGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isMeasuredAndTuned()
    {
        const QString program = qEnvironmentVariable("STEPSCOPE_WINDOWS_GAME");
        if (program.isEmpty())
            QSKIP("./dev windows-library builds the game, and runs this.");
        LinkedGame game({.command = {"wine", program}});
        const auto frames = [&] { return game.snapshot().front(); };
        QVERIFY(eventually([&] { return frames().size() > 10; }));
        QCOMPARE(game.settings().targetFps, 30);

        game.tune({.targetFps = 100, .fixedTime = 4ms});
        QVERIFY(eventually([&] { return game.settings().targetFps == 100; }));
        const std::size_t tuned = frames().size() + 20;
        QVERIFY(eventually([&] { return frames().size() > tuned + 200; }));
        game.endGame();

        const Capture capture = frames();
        const FrameRange range{tuned, tuned + 200};
        QCOMPARE(capture.settings(tuned).targetFps, 100);
        // However busy the machine is, a cap of 100 allows no more, and the steps keep up with the time.
        QVERIFY(capture.seconds(range) > 1.9);
        VERIFY_NEAR(capture.total(series::fixedSteps, range) * 0.004
                        + capture.total(series::dropped, range) / 1000,
                    capture.seconds(range), 0.005);
        QVERIFY(capture.zones.findName("Physics") && capture.zones.findName("Job"));
        QVERIFY(!capture.info.mayLackZones());
    }
};

STEPSCOPE_SUITE(WindowsGameTest)

} // namespace stepscope::test

#include "tst_windows_game.moc"
