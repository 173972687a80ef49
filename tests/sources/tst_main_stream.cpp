#include "base/strings.h"
#include "formats/reading.h"
#include "scripted_link.h"
#include "sources/game/standing.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <fmt/format.h>

namespace stepscope::test {

using namespace std::chrono_literals;

/// Which of a hooked game's windows and processes is taken for the game.
class MainStreamTest : public QObject {
    Q_OBJECT

    static Standing standing(Duration from, Duration to, int fps, std::int64_t pixels)
    {
        Standing made;
        made.weight.pixels = pixels;
        const Duration delta = Duration(1s) / fps;
        for (Duration end = from + delta; end <= to; end += delta)
            made.addFrame(end, delta);
        return made;
    }

    static Standing closed(Standing open)
    {
        open.isOpen = false;
        return open;
    }

    static QByteArray hello(const char* name, int process)
    {
        return QByteArray::fromStdString(fmt::format(
            "stepscope 1 TOKEN {0}\ngame id={0} pid={1} zones=1\nsystem measured_by hook\n", name, process));
    }

    /// Each has the window's number as its counter's value.
    static QByteArray frames(int window, int pixels, int first, int last, std::int64_t ms)
    {
        std::string lines = fmt::format("window {} pixels={}\n", window, pixels);
        for (int n = first; n <= last; ++n)
            lines += fmt::format("counter 1 {0} {1}\nframe n={2} delta_ns={3} clock_ns={0}\n",
                                 n * ms * 1'000'000, window, n, ms * 1'000'000);
        return QByteArray::fromStdString(lines);
    }

private Q_SLOTS:
    void whoDisplacesWhom()
    {
        const Standing game = standing(1s, 60s, 60, 1000);
        QVERIFY(standing(200ms, 500ms, 60, 1000).displaces(standing(0s, 500ms, 10, 10)));
        QVERIFY(standing(200ms, 500ms, 60, 1000).displaces(standing(0s, 500ms, 10, 4000)));
        QVERIFY(!standing(2s, 63s, 10, 10).displaces(game));    // a tool, through a freeze
        QVERIFY(!standing(61s, 65s, 60, 100).displaces(game));  // one that opens in it
        QVERIFY(!standing(30s, 32s, 60, 2000).displaces(game)); // a large dialog
        QVERIFY(!standing(2s, 60s, 5000, 500).displaces(game)); // an uncapped preview
        QVERIFY(!standing(2s, 900s, 60, 500).displaces(closed(game)));
        QVERIFY(!standing(61s, 900s, 60, 500).displaces(closed(game))); // the launcher comes back
        QVERIFY(standing(3s, 3200ms, 60, 10).displaces(closed(standing(0s, 1500ms, 3000, 1000))));
        QVERIFY(standing(2s, 3500ms, 60, 500).displaces(standing(0s, 1500ms, 60, 1000)));
        QVERIFY(standing(101s, 103s, 30, 1000).displaces(closed(standing(0s, 100s, 60, 500))));
    }

    void theFilesAndTheLimitMoveToTheGame()
    {
        const QTemporaryDir folder;
        const std::string csv = folder.filePath("run.csv").toStdString();
        const std::string trace = folder.filePath("run.json").toStdString();
        ScriptedLink link({.recording = {.csvPath = csv, .tracePath = trace},
                           .limit = {.frames = 500},
                           .onlyMainGame = true});
        QTcpSocket socket;
        link.dial(socket,
                  hello("game", 7) + "name 0 Shader\nname 1 running_ms\n" + frames(1, 100, 1, 100, 100));
        QVERIFY(eventually([&] { return contentsOf(decoded(csv)).count('\n') > 50; }));
        QCOMPARE(link.frames().size(), 100U);

        socket.write("zones 0 0 1000 500\n" + frames(2, 10'000, 1, 520, 20) + frames(1, 100, 101, 110, 100));
        QVERIFY(eventually([&] { return link.endings == 1; }));
        link.inspector.finish();
        VERIFY_CONTAINS(link.warnings(), "\"game\", sent frames too");
        for (const Capture& capture :
             {link.frames(), readCaptureFile(csv).front(), readCaptureFile(trace).front()}) {
            QCOMPARE(capture.size(), 500U);
            QCOMPARE(capture.endTime(), 10s);
            QCOMPARE(capture.range(series::running, capture.all()).max, 2);
        }
        QCOMPARE(readCaptureFile(trace).front().zones.size(), 1U);
    }

    void theWindowShowsTheGameAfterItsSplashScreen()
    {
        ScriptedLink link;
        QVERIFY(link.converse(hello("splash", 7) + "name 1 running_ms\n" + frames(1, 9000, 1, 50, 10)
                              + "bye n=1\n"));
        QVERIFY(link.converse(hello("game", 8) + "name 1 running_ms\n" + frames(1, 100, 101, 120, 20)
                              + "window 1 last=125\nbye n=1\n"));
        QCOMPARE(link.inspector.mainStream(), 1U);
        const Capture game = link.frames(1);
        QVERIFY(link.frames(0).size() == 50 && game.size() == 20);
        QCOMPARE(game.lostFrames(game.all()), 5);
    }

    void aGameThatHasTheSettingsLosesNoFrame()
    {
        ScriptedLink link({.settings = {.targetFps = 30}});
        QVERIFY(link.play("settings fps=30\n" + frameLines(1, 5) + "bye n=5\n"));
        QCOMPARE(link.frames().size(), 5U);
    }
};

STEPSCOPE_SUITE(MainStreamTest)

} // namespace stepscope::test

#include "tst_main_stream.moc"
