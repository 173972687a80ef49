#include "formats/reading.h"
#include "ingest/zone_nester.h"
#include "model/zone_totals.h"
#include "scripted_link.h"
#include "sources/built_in/built_in_loop.h"
#include "support/suite.h"

#include <stepscope/link.h>
#include <stepscope/zone.h>

#include <QTemporaryDir>

#include <random>
#include <thread>

namespace stepscope::test {

using namespace std::chrono_literals;

/// Zones, counters and markers on their way from a game into its capture.
class LinkZonesTest : public QObject {
    Q_OBJECT

    /// Such as "0:A@5+3 1:B@6+1": each zone's depth, name, begin and length.
    static QString zonesOf(const Zones& zones, std::size_t thread = 0)
    {
        QStringList words;
        const std::vector<ZoneLane>& lanes = zones.tracks()[thread].lanes;
        for (std::size_t depth = 0; depth < lanes.size(); ++depth) {
            for (auto zone = lanes[depth].first(); !zone.atEnd(); ++zone)
                words += QString::fromStdString(fmt::format("{}:{}@{}+{}", depth, zones.name(zone->name()),
                                                            zone->begin().count(), zone->length().count()));
        }
        return words.join(u' ');
    }

    static ZoneTotal totalOf(const Capture& capture, std::string_view name, FrameRange range)
    {
        ZoneTotal sum;
        forEachZoneTotal(capture, range, [&](std::size_t, std::span<const ZoneTotal> totals) {
            for (const ZoneTotal& total : totals) {
                if (capture.zones.name(total.name) == name) {
                    sum.calls += total.calls;
                    sum.total += total.total;
                }
            }
        });
        return sum;
    }

    static QByteArray opening() { return "game zones=1\nname 0 A\nname 1 B\n"; }

private Q_SLOTS:
    void aDisplayTimeOfZeroIsAFrameThatWasNeverShown()
    {
        ScriptedLink link;
        QVERIFY(link.play("game zones=1\nname 0 displayed_ms\n" + frameLines(1, 2)
                          + "counter 0 5 0\ncounter 0 15 16.5\n" + frameLines(3, 3) + "bye n=3\n"));
        const Capture capture = link.frames();
        QVERIFY(capture.tags(0).has(FrameTag::Undisplayed)
                && std::isnan(capture.value(series::displayed, 0)));
        QCOMPARE(capture.value(series::displayed, 1), 16.5);
    }

    void placesZones_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("zones");
        const QString frames = QString::fromUtf8(frameLines(1, 3));
        QTest::newRow("a child before its parent")
            << "zones 0 1 12 3 0 -1 8\n" + frames << "0:A@11+8 1:B@12+3";
        QTest::newRow("the later of two equals is the parent")
            << "zones 0 1 12 3 0 0 3\n" + frames << "0:A@12+3 1:B@12+3";
        QTest::newRow("two that overlap stay whole") << "zones 0 0 1 4 1 1 4\n" + frames << "0:A@1+4 1:B@2+4";
        QTest::newRow("on a clock of its own") << "zones 0 0 1003 4\nframe n=1 delta_ns=10 clock_ns=1010\n"
                                               << "0:A@3+4";
        QTest::newRow("time that is in no delta is cut out")
            << "frame n=1 delta_ns=10 clock_ns=10\nzones 0 0 8 990 1 990 1\nframe n=2 delta_ns=10 "
               "clock_ns=1000\n"
            << "0:A@8+10 0:B@18+1";
        QTest::newRow("before the first frame, and after the last")
            << "zones 0 0 5 5 1 103 5 0 5 5\nframe n=1 delta_ns=10 clock_ns=110\n"
            << "0:B@8+2";
    }
    void placesZones()
    {
        QFETCH(const QString, lines);
        ScriptedLink link;
        QVERIFY(link.play(opening() + lines.toUtf8() + "bye\n"));
        QTEST(zonesOf(link.frames().zones), "zones");
        QCOMPARE(link.warnings(), "");
    }

    void refusesALine_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"zones 0 0 1 1 0 1", "zones 0 0 1 1 7 1 1", "zones 1024 0 1 1", "zones 0 0 -1 1",
              "zones 0 0 1 -1", "zones 0 0 1 1 0 -2 1", "zones 0 0 9223372036854775807 1", "name 65536 C",
              "counter 0 1 nan", "counter 0 1 1e999", "counter 0 1 1,5", "counter 0 1", "marker x",
              "lost zones=-1", "kind fibre 0", "category nap A"})
            QTest::newRow(line) << line;
    }
    void refusesALine()
    {
        QFETCH(const QString, line);
        ScriptedLink link;
        QVERIFY(link.play(opening() + line.toUtf8() + "\n" + frameLines(1, 2) + "bye\n"));
        VERIFY_CONTAINS(link.warnings(), "was refused");
        const Capture capture = link.frames();
        QVERIFY(capture.size() == 2 && capture.zones.empty() && capture.seriesWithValues().empty());
    }

    void tracksHaveKindsAndNamesCategories()
    {
        ScriptedLink link;
        QVERIFY(link.play(opening()
                          + "category shader A\ncategory draw Unused\nkind gpu 0\nzones 0 0 1 2 1 3 2\n"
                          + frameLines(1, 2) + "category wait B\nbye\n"));
        const Zones zones = link.frames().zones;
        QVERIFY(zones.tracks().front().kind == ZoneTrackKind::Gpu);
        QVERIFY(std::ranges::equal(
            zones.names(), std::vector<ZoneName>{{"A", ZoneCategory::Shader}, {"B", ZoneCategory::Wait}}));
    }

    void zonesNestTheSameInAnyOrderAndBatches()
    {
        std::minstd_rand random(7);
        const auto below = [&](std::int64_t limit) {
            return std::uniform_int_distribution<std::int64_t>(0, limit - 1)(random);
        };
        for (int round = 0; round < 100; ++round) {
            Zones expected;
            const ZoneNameId name = expected.addName("A");
            const ZoneTrackId thread = expected.addTrack("Main");
            Zones stored = expected;
            std::vector<Zone> all;
            std::vector<std::int64_t> ends{400};
            for (std::int64_t time = 0; !ends.empty(); time += 1 + below(5)) {
                while (!ends.empty() && ends.back() <= time)
                    ends.pop_back();
                if (ends.empty())
                    break;
                ends.push_back(time + 1 + below(std::min<std::int64_t>(ends.back() - time, 60)));
                all.emplace_back(name, Duration(time), Duration(ends.back() - time));
                expected.append(thread, ends.size() - 2, all.back());
            }
            std::ranges::shuffle(all, random);
            ZoneNester nester;
            for (auto next = all.begin(); next != all.end();) {
                const auto last = next + std::min(1 + below(20), all.end() - next);
                QCOMPARE(nester.add(stored, thread, {std::exchange(next, last), last}, ZoneOrder::InnerFirst),
                         0);
            }
            QCOMPARE(zonesOf(stored), zonesOf(expected));
        }
    }

    void countersBecomeSeries_data()
    {
        QTest::addColumn<int>("history");
        QTest::newRow("the CSV is written again for a late one") << 5;
        QTest::newRow("or says what it lacks") << 4;
    }
    void countersBecomeSeries()
    {
        QFETCH(const int, history);
        const QTemporaryDir folder;
        const QString csv = folder.filePath("run.csv");
        ScriptedLink link(
            {.recording = {.history = static_cast<std::size_t>(history), .csvPath = csv.toStdString()}});
        QTcpSocket game;
        link.dial(game,
                  "stepscope 1 TOKEN\ngame zones=1\nname 0 gpu_busy_ms\nname 1 alpha\nname 2 =Late\n"
                  "counter 0 20 4\ncounter 0 15 3\ncounter 1 21 7\nmarker 25 0 Boss, phase 2\nlost zones=5\n"
                      + frameLines(1, 4));
        QVERIFY(eventually([&] { return contentsOf(csv).count('\n') > 1; }));
        game.write("counter 2 45 1\n" + frameLines(5, 5));
        QVERIFY(eventually([&] { return link.frames().endTime() == 50ns; }));
        link.inspector.finish();

        const Capture capture = readCaptureFile(csv.toStdString()).front();
        QCOMPARE(capture.frame(1).get(series::gpuBusy), 4ms);
        QVERIFY(!capture.frame(0).get(series::gpuBusy) && !capture.frame(2).get(series::gpuBusy));
        QVERIFY(!capture.knows(series::alpha));
        QCOMPARE(capture.value(capture.series.find("source_alpha").value(), 2), 7);
        QCOMPARE(capture.markers.size(), 1U);
        QCOMPARE(capture.markers.from({})->text, "Boss, phase 2");
        VERIFY_CONTAINS(link.warnings(), "5 of the game's zones");
        QCOMPARE(capture.series.find("=Late").has_value(), history == 5);
        QCOMPARE(link.warnings().contains("after its header was written: =Late."), history == 4);
    }

    void aRunWithALimitWaitsForItsLastValues()
    {
        ScriptedLink link({.limit = {.frames = 3}});
        QVERIFY(link.play(opening() + frameLines(1, 2) + "counter 0 10 1\n" + frameLines(3, 5)
                          + "counter 0 30 3\ncounter 0 40 4\nbye\n"));
        const Capture capture = link.frames();
        QCOMPARE(capture.size(), 3U);
        QCOMPARE(capture.total(capture.series.find("A").value(), capture.all()), 4);
        QCOMPARE(link.warnings(), "");
    }

    void manyRefusedLinesDoNotHideThatTheGameCrashed()
    {
        ScriptedLink link;
        QByteArray lines = "stepscope 1 TOKEN Pong\ngame pid=7\n" + frameLines(1, 2);
        for (int i = 0; i < 50; ++i)
            lines += "zones 0 " + QByteArray::number(i) + " 1 1\n";
        QTcpSocket game;
        link.dial(game, lines + frameLines(3, 3));
        QVERIFY(link.reaches(3));
        game.abort();
        QVERIFY(eventually([&] { return link.endings > 0; }));
        QVERIFY2(link.warnings().startsWith("The link to Pong broke off"), qPrintable(link.warnings()));
        VERIFY_CONTAINS(link.warnings(), "In all, 50 lines");
    }

    void pastItsBudgetACaptureKeepsTotalsAndTheHitch()
    {
        ScriptedLink link({.recording = {.zoneBytes = 2000 * sizeof(Zone)}});
        QByteArray lines = opening();
        qint64 time = 0;
        for (int n = 1; n <= 1000; ++n) {
            const qint64 delta = n == 100 ? 100'000'000 : 10'000'000;
            lines +=
                "zones 0 0 " + QByteArray::number(time) + " 5" + QByteArray(" 0 10 5").repeated(9) + "\n";
            lines += "frame n=" + QByteArray::number(n) + " delta_ns=" + QByteArray::number(delta) + "\n";
            time += delta;
        }
        QVERIFY(link.play(lines + "bye\n"));
        const Capture capture = link.frames();
        QVERIFY(capture.zones.size() <= 2000);
        QCOMPARE(totalOf(capture, "A", capture.all()).calls, 10'000);
        QVERIFY(zoneTree(capture, 10).empty() && !zoneTree(capture, 99).empty()
                && !zoneTree(capture, 999).empty());
    }

    void everyZoneOfAGameWhoseThreadsComeAndGoArrives()
    {
        ScriptedLink inspector;
        QVERIFY(!zonesAreWanted());
        {
            Link link({.address = inspector.inspector.address().toStdString()});
            QVERIFY(eventually([&] { return link.isConnected(); }));
            Loop loop({.fixedTime = 100us, .maxDelta = 300us});
            loop.onUpdate([](const FrameTime& time) {
                STEPSCOPE_ZONE("Outer");
                const std::string made = "Made " + std::to_string(time.frame % 2);
                STEPSCOPE_ZONE(made);
                counter("Tick", static_cast<double>(time.frame));
                if (time.frame == 3)
                    marker(std::string(254, 'x') + "é");
                std::jthread([] {
                    nameThread("Job");
                    STEPSCOPE_ZONE("Work");
                });
            });
            loop.start();
            QVERIFY(eventually([&] {
                for (int i = 0; i < 100; ++i)
                    link.sync(loop, loop.frame(Clock::now()));
                return inspector.frames().size() > 1200;
            }));
        }
        QVERIFY(!zonesAreWanted());
        QVERIFY(eventually([&] { return !inspector.inspector.isConnected(); }));

        // A frame's work is in the next delta.
        const Capture capture = inspector.frames();
        for (const char* name : {"Update", "Outer", "Work"})
            QCOMPARE(totalOf(capture, name, {1, 1201}).calls, 1200);
        QCOMPARE(totalOf(capture, "Made 1", {1, 1201}).calls, 600);
        QCOMPARE(totalOf(capture, "FixedUpdate", {1, 1201}).calls,
                 static_cast<std::int64_t>(capture.total(series::fixedSteps, {0, 1200})));
        QCOMPARE(capture.value(capture.series.find("Tick").value(), 700), 700);
        QCOMPARE(capture.markers.from({})->text, std::string(254, 'x'));
        QCOMPARE(capture.zones.tracks().size(), 2U);
        const ZoneTrack& main = capture.zones.track(capture.zones.mainThread.value());
        QCOMPARE(main.name, "Main");
        QCOMPARE(main.lanes.size(), 3U);
        QCOMPARE(inspector.warnings(), "");
    }

    void aFloodIsDroppedAndCounted()
    {
        constexpr int flood = 250'000;
        ScriptedLink inspector;
        Link link({.address = inspector.inspector.address().toStdString()});
        LoopSettings settings;
        TimePoint last = Clock::now();
        const auto endFrame = [&] {
            const TimePoint now = Clock::now();
            link.sync({.delta = now - std::exchange(last, now), .began = now}, settings);
        };
        QVERIFY(eventually([&] {
            STEPSCOPE_ZONE("First");
            endFrame();
            return !inspector.frames().zones.empty();
        }));
        const std::string name(255, 'x'); // a buffer holds 15,000 of these
        for (int i = 0; i < flood; ++i) {
            STEPSCOPE_ZONE(name);
        }
        QVERIFY(eventually([&] {
            endFrame();
            const Capture capture = inspector.frames();
            return totalOf(capture, name, capture.all()).calls + capture.info.lost(Loss::Dropped) == flood;
        }));
        QCOMPARE(inspector.frames().lostFrames(inspector.frames().all()), 0);
    }

    void theBuiltInLoopsHitchIsAZone()
    {
        BuiltInLoop loop({.settings = {.targetFps = 200}, .load = {.hitch = 20ms}}, {});
        loop.start();
        loop.hitchOnce();
        QVERIFY(eventually([&] {
            const Capture capture = loop.snapshot().front();
            return totalOf(capture, "Injected hitch", capture.all()).total >= 20ms
                && totalOf(capture, "Physics", capture.all()).calls > 0;
        }));
    }
};

STEPSCOPE_SUITE(LinkZonesTest)

} // namespace stepscope::test

#include "tst_link_zones.moc"
