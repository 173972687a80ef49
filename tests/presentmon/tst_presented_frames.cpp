#include "sources/presentmon/presented_frames.h"
#include "sources/presentmon/presenting_programs.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <fmt/format.h>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

constexpr TimePoint origin{1h};
// No system has these ids, so the names are those of the rows.
constexpr std::int64_t splashId = 4'000'001;
constexpr std::int64_t gameId = 4'000'005;

/// A burst of frames of 20 ms each, which comes when the last has ended.
void present(PresentedFrames& frames, std::int64_t process, Duration from, Duration to)
{
    const std::string name = process == gameId ? "game, the.exe" : "splash.exe";
    const std::string line = fmt::format("{},{},0x1A,20\r\n", name, process);
    const std::vector rows(static_cast<std::size_t>((to - from) / 20ms),
                           PresentRow{.processId = process, .program = name, .line = line});
    frames.add("Application,ProcessID,SwapChainAddress,MsBetweenPresents\r\n", rows, origin + to);
}

} // namespace

class PresentedFramesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGameTakesTheFilesAndTheLimitFromItsSplashScreen()
    {
        const QTemporaryDir folder;
        const std::string csv = folder.filePath("out.csv").toStdString();
        PresentedFrames frames({.csvPath = csv}, {.time = 10s});
        present(frames, splashId, 0s, 2s);
        QVERIFY(!frames.hasFallenSilent(origin + 40s));
        for (Duration time = 40s; time < 52s; time += 1s) {
            QCOMPARE(frames.hasReachedLimit(), time >= 50s);
            present(frames, gameId, time, time + 1s);
        }
        frames.finish(origin + 52s);
        frames.mainCapture().finishRecording();
        const Capture game = frames.snapshot().at(frames.mainIndex());
        QCOMPARE(game.info.stream, "game, the.exe 4000005 0x1a");
        QCOMPARE(game.size(), 500U);
        VERIFY_CONTAINS(QString::fromStdString(game.info.warnings.at(0)), "2 swap chains");
        QCOMPARE(readCaptureFile(csv).front().size(), 500U);
    }

    void aGameThatStopsPresentingDoesNotHoldUpAScript()
    {
        PresentedFrames frames({}, {.time = 10s});
        present(frames, gameId, 0s, 8s);
        QVERIFY(!frames.hasFallenSilent(origin + 14s));
        QVERIFY(frames.hasFallenSilent(origin + 16s));
    }

    void aLongBurstLosesNothingAndTheHistoryHoldsTheNewest()
    {
        PresentedFrames frames({.history = 30'000}, {});
        present(frames, gameId, 0s, 1000s);
        const Capture game = frames.snapshot().front();
        QCOMPARE(game.size(), 30'000U);
        QCOMPARE(game.info.evicted, 20'000);
        QCOMPARE(game.endTime(), 1000s);
        QCOMPARE(game.lostFrames(game.all()), 0);
    }

    void aProgramIsListedWhileItPresents()
    {
        PresentingPrograms programs;
        programs.add(std::array{PresentRow{.processId = splashId, .program = "Zoo.exe"},
                                PresentRow{.processId = 4'000'009, .program = "dwm.exe"}},
                     origin);
        programs.add(std::array{PresentRow{.processId = gameId, .program = "game.exe"}}, origin + 3s);
        QCOMPARE(programs.at(origin + 3s).size(), 2U);
        QCOMPARE(programs.at(origin + 3s).front().name, "game.exe");
        QCOMPARE(programs.at(origin + 5s).size(), 1U);
    }
};

STEPSCOPE_SUITE(PresentedFramesTest)

} // namespace stepscope::test

#include "tst_presented_frames.moc"
