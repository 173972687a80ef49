#include "old_game.h"

#include <stepscope/link.h>
#include <stepscope/zone.h>

#include <QTemporaryDir>
#include <QTest>

#include <thread>

namespace release {

using namespace std::chrono_literals;

// A game written against release 0ff1ca2: it names everything that the installed headers gained in it.
int playGame(std::chrono::microseconds frameTime)
{
    static_assert(stepscope::zonesAreCompiled);
    stepscope::Link link({.name = "Zoned game", .address = {}, .engine = "unity", .onlyTargetFps = true});
    link.describe("gpu", "Made up");
    stepscope::nameThread("Game thread");
    stepscope::LoopSettings settings;
    const bool isLinked = QTest::qWaitFor([&] { return link.isConnected(); }, patienceMs);
    while (link.isConnected()) {
        if (stepscope::zonesAreWanted()) {
            STEPSCOPE_ZONE("AI");
            const std::string name = "Path finding";
            STEPSCOPE_ZONE(name);
            stepscope::counter("Enemies", 12);
            stepscope::marker("Wave");
            std::thread([] {
                stepscope::nameThread("Worker");
                stepscope::reportZone("Job", stepscope::Clock::now(), 0ms);
            }).join();
        }
        const stepscope::TimePoint now = stepscope::Clock::now();
        stepscope::counter("gpu_busy_ms", 3, now);
        link.sync({.delta = frameTime, .began = now, .idle = false}, settings);
        std::this_thread::sleep_for(1ms);
    }
    link.abandonAfterFork();
    return isLinked ? 0 : 1;
}

class ZonesOfAGame : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void comeFromTheLibrary()
    {
        // Frames so long that each holds all that the game really did in it.
        Program inspector({"attach", "--headless", "--json", "--frames", "20", "--",
                           QCoreApplication::applicationFilePath(), "game", "100000000"});
        QCOMPARE(inspector.status(), 0);
        const QJsonObject figures = inspector.json();
        QCOMPARE(differenceFromKeys("0ff1ca2-zones", figures), QString());
        QCOMPARE(figures["stream"].toString(), "Zoned game");
        QCOMPARE(figures["system"]["gpu"].toString(), "Made up");
        QCOMPARE(figures["system"]["engine"].toString(), "unity");
        for (const char* zone : {"AI", "Path finding", "Job"})
            QCOMPARE(figures["zones"][QLatin1String(zone)]["calls"].toInt(), 20);
        QCOMPARE(figures["series"]["Enemies"]["mean"].toDouble(), 12.0);
        QCOMPARE(figures["series"]["gpu_busy_ms"]["count"].toInt(), 20);
    }

    /// Frames of 10 ms, and a fourth of 40 ms in which path finding takes 33 ms instead of 3.
    void comeOverTheWireAndOpenFromTheTrace()
    {
        const QTemporaryDir folder;
        const QString trace = folder.filePath("run.json.gz");
        OldGame game({"--trace", trace});
        game.socket.write("stepscope 1 " + game.token + " Old game\ngame id=a pid=7 engine=godot zones=1\n");
        QCOMPARE(nextLine(game.socket, "want"), "want zones ");
        game.socket.write("system gpu Radeon RX 6600\nthread 0 Game\nmain 0\nthread 1 Worker\n"
                          "name 0 AI\nname 1 Path finding\nname 2 Enemies\nname 3 Job\n");
        qint64 clock = 5'000'000'000;
        for (int n = 1; n <= 8; ++n) {
            const qint64 extra = n == 4 ? 30'000'000 : 0;
            game.socket.write(
                QStringLiteral("zones 0 1 %1 %2 0 -1000000 %3\nzones 1 3 %1 500000\ncounter 2 %1 %4\n"
                               "frame n=%4 delta_ns=%5 clock_ns=%6 idle=0\n")
                    .arg(clock + 2'000'000)
                    .arg(3'000'000 + extra)
                    .arg(5'000'000 + extra)
                    .arg(n)
                    .arg(10'000'000 + extra)
                    .arg(clock + 10'000'000 + extra)
                    .toUtf8());
            clock += 10'000'000 + extra;
        }
        game.socket.write("marker 5070000000 0 Level 2\nlost zones=0\nbye n=8\n");
        game.socket.flush();
        QCOMPARE(game.inspector.status(), 0);
        Program reopened({"stats", trace, "--json"});
        QCOMPARE(reopened.status(), 0);
        for (const QJsonObject& figures : {game.inspector.json(), reopened.json()}) {
            QCOMPARE(differenceFromKeys("0ff1ca2-zones", figures), QString());
            QCOMPARE(figures["hitches"].toInt(), 1);
            QCOMPARE(figures["zones"]["AI"]["calls"].toInt(), 8);
            QCOMPARE(figures["zones"]["AI"]["mean_ms"].toDouble(), 8.75);
            QCOMPARE(figures["zones"]["AI"]["self_ms"].toDouble(), 2.0);
            QCOMPARE(figures["zones"]["Path finding"]["max_ms"].toDouble(), 33.0);
            QCOMPARE(figures["zones"]["Job"]["mean_ms"].toDouble(), 0.5);
            QCOMPARE(figures["series"]["Enemies"]["mean"].toDouble(), 4.5);
            QCOMPARE(figures["system"]["gpu"].toString(), "Radeon RX 6600");
        }
        Program rest({"stats", trace, "--json", "--from", "Level 2"});
        QCOMPARE(rest.status(), 0);
        QCOMPARE(rest.json().value("frames").toInt(), 4);
    }
};

std::unique_ptr<QObject> zoneTests()
{
    return std::make_unique<ZonesOfAGame>();
}

} // namespace release

#include "frozen_zones.moc"
