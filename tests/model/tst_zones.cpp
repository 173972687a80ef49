#include "support/helpers.h"
#include "support/suite.h"
#include "support/zone_totals.h"

#include <random>

namespace stepscope::test {

using namespace std::chrono_literals;

class ZoneStore : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sharesTimeAmongFramesAndCallers()
    {
        Capture capture = captureOf({10ms, 10ms, 10ms});
        Zones& zones = capture.zones;
        const ZoneTrackId main = zones.addTrack("main");
        const ZoneTrackId worker = zones.addTrack("worker");
        // As a game sends them: each when it ends.
        zones.append(main, 2, {zones.addName("walk"), 2ms, 1ms});
        zones.append(main, 1, {zones.addName("walk"), 1ms, 4ms});
        zones.append(main, 1, {zones.addName("empty"), 6ms, 0ms});
        zones.append(main, 0, {zones.addName("update"), 0ms, 8ms});
        zones.append(main, 1, {zones.addName("orphan"), 21ms, 2ms});
        zones.append(worker, 0, {zones.addName("load"), 7ms, 15ms});

        const std::vector<Totals> expected{{{"update", {1, 8ms, 4ms}},
                                            {"walk", {2, 4ms, 4ms}},
                                            {"empty", {1, 0ms, 0ms}},
                                            {"load", {1, 3ms, 3ms}}},
                                           {{"load", {0, 10ms, 10ms}}},
                                           {{"orphan", {1, 2ms, 2ms}}, {"load", {0, 2ms, 2ms}}}};
        QVERIFY(totalsOf(capture) == expected);

        const std::vector<ZoneNode> tree = zoneTree(capture, 0);
        QCOMPARE(tree.size(), 5U);
        QVERIFY(tree[2].parent == 1U && tree[1].parent == 0U && !tree[0].parent);
        QCOMPARE(tree[1].time.self, Duration(3ms));
        QVERIFY(tree[4].track == worker && !tree[4].parent);
    }

    void oldSamplesGoWithTheirFrames()
    {
        Capture capture = captureOf(evenDeltas(100, 1000));
        capture.samples.threads.resize(1);
        for (Duration time{}; time < 10s; time += 1ms)
            capture.samples.append(
                {.from = time, .slices = {{.end = time + 1ms, .state = ThreadState::Running}}});
        const Capture snapshot = capture;
        capture.keepNewest(100);
        const Duration oldest = capture.samples.threads[0].slices.first()->end;
        QVERIFY(oldest > 7s && oldest <= 9s);
        QCOMPARE(snapshot.samples.threads[0].slices.first()->end, Duration());
    }

    void markersComeInOrderHoweverTheyArrive()
    {
        std::minstd_rand random(2);
        Markers markers;
        std::vector<Duration> times;
        for (int i = 0; i < 2000; ++i)
            markers.add(
                {.time = times.emplace_back(i * 1ms + Duration(random() % 900'000'000)), .text = "x"});
        const Markers snapshot = markers;
        markers.add({.time = 1ms, .text = "late"});
        std::ranges::sort(times);
        std::vector<Duration> listed;
        snapshot.forEach(allTime, [&](const Marker& marker) { listed.push_back(marker.time); });
        QVERIFY(listed == times);
        QCOMPARE(markers.from(1ms)->text, "late");
    }

    void limitsAreNamed()
    {
        Zones zones;
        const ZoneTrackId thread = zones.addTrack("main");
        VERIFY_CONTAINS(errorOf([&] { zones.append(thread, 256, {zones.addName("deep"), 0ms, 1ms}); }),
                        "256");
        VERIFY_CONTAINS(errorOf([&] {
                            for (std::size_t i = 0; i < limits::maxZoneNames; ++i)
                                zones.addName(std::to_string(i));
                        }),
                        "65,536");
        QCOMPARE(zones.names().size(), limits::maxZoneNames);
    }

    void shortensSignatures_data()
    {
        QTest::addColumn<QString>("shortName");
        QTest::newRow("void __cdecl Game::Gui::Layer::End(void)") << "Layer::End";
        QTest::newRow("class std::shared_ptr<class A::B> __cdecl A::Mesh::Load(const std::vector<int> &)")
            << "Mesh::Load";
        QTest::newRow("const Foo *Pool<std::function<void(int)>>::get(int) const") << "Pool::get";
        QTest::newRow("void (anonymous namespace)::step(float)") << "step";
        QTest::newRow("bool Key::operator<(const Key&) const") << "Key::operator<";
        QTest::newRow("void Job::operator()(int)") << "Job::operator()";
        QTest::newRow("void tick(float)") << "tick";
        QTest::newRow("Load level (forest)") << "Load level (forest)";
        QTest::newRow("Draw(12 meshes)") << "Draw(12 meshes)";
        QTest::newRow("a < b") << "a < b";
        QTest::newRow("Shader: glLinkProgram") << "Shader: glLinkProgram";
    }

    void shortensSignatures()
    {
        QFETCH(const QString, shortName);
        QCOMPARE(QString::fromStdString(shortZoneName(QTest::currentDataTag())), shortName);
    }
};

STEPSCOPE_SUITE(ZoneStore)

} // namespace stepscope::test

#include "tst_zones.moc"
