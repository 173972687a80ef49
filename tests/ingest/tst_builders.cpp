#include "ingest/live_builder.h"
#include "support/helpers.h"
#include "support/suite.h"
#include "support/zone_totals.h"

#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

struct KeptFrames final : SettledListener {
    void add(const Frame& frame) override { frames.push_back(frame); }
    void add(ZoneTrackId /*track*/, std::span<const Zone> /*zones*/) override {}
    void add(const Marker& /*marker*/) override {}
    void add(const SliceRun& /*run*/) override {}

    std::vector<Frame> frames;
};

/// Frames of 10 ms, on a clock that began with them.
void addFrames(LiveBuilder& builder, std::int64_t first, std::int64_t last)
{
    for (std::int64_t number = first; number <= last; ++number)
        builder.addFrame({.number = number, .time = number * 10ms, .delta = 10ms}, number * 10ms);
}

} // namespace

class Builders : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aValueLandsOnItsFrameForASecond()
    {
        KeptFrames listener;
        LiveBuilder builder({.listener = &listener});
        builder.expectValues();
        addFrames(builder, 1, 105);
        builder.addValue(series::gpuBusy, 50ms, 7);
        builder.addValue(series::gpuBusy, 45ms, 6);
        builder.addValue(series::gpuBusy, 40ms, 5);
        addFrames(builder, 106, 106);

        const Capture live = builder.snapshot();
        QCOMPARE(live.size(), 106U);
        QCOMPARE(live.value(series::gpuBusy, 4), 7);
        QCOMPARE(live.total(series::gpuBusy, live.all()), 7);
        QCOMPARE(live.info.lost(Loss::LateValue), 1);
        QCOMPARE(listener.frames.size(), 5U);
        QCOMPARE(listener.frames.back().get(series::gpuBusy), 7ms);
    }

    void zonesThatOverlapKeepTheirLengths()
    {
        CaptureBuilder builder({});
        Frame frame{.delta = 10ms};
        builder.appendNext(frame);
        Zones& zones = builder.zones();
        builder.addZones(zones.addTrack("main"),
                         {{zones.addName("A"), 1ms, 4ms},
                          {zones.addName("B"), 2ms, 4ms},
                          {zones.addName("Update"), 0ms, 8ms}});
        const Totals expected{{"A", {1, 4ms, 4ms}}, {"B", {1, 4ms, 4ms}}, {"Update", {1, 8ms, 3ms}}};
        QVERIFY(totalsOf(builder.capture()).front() == expected);
    }

    void whenMemoryRunsShortTheHistoryStopsGrowingAndTheListenerGoesOn()
    {
        int roomForChunks = 1;
        KeptFrames listener;
        LiveBuilder builder({.history = limits::defaultHistory,
                             .hasRoom = [&] { return roomForChunks-- > 0; },
                             .listener = &listener});
        constexpr std::int64_t count = 5 * FrameChunk::capacity;
        addFrames(builder, 1, count);
        builder.settleAll();

        const Capture kept = builder.snapshot();
        QCOMPARE(kept.size(), 2 * FrameChunk::capacity);
        QCOMPARE(kept.number(kept.size() - 1), count);
        VERIFY_CONTAINS(QString::fromStdString(kept.info.warnings.at(0)), "Memory ran short");
        QCOMPARE(std::ssize(listener.frames), count);
    }

    void aBudgetKeepsEveryTotalAndTheHitchesWhole()
    {
        std::minstd_rand random(1);
        Capture capture;
        const ZoneTrackId thread = capture.zones.addTrack("main");
        const ZoneNameId outer = capture.zones.addName("outer");
        const ZoneNameId inner = capture.zones.addName("inner");
        Capture whole = capture;
        constexpr std::size_t mostZones = 6000;
        ZoneBudget budget(mostZones * sizeof(Zone));
        for (Frame frame; ++frame.number <= 2000;) {
            frame.delta = frame.number % 500 == 20 ? 60ms : 10ms;
            for (Capture* into : {&capture, &whole})
                into->zones.append(thread, 0, {outer, frame.time, frame.delta - 1ms});
            for (int call = 0; call < 30; ++call) {
                const Zone zone(inner, frame.time + call * 200us, Duration(random() % 100'000));
                capture.zones.append(thread, 1, zone);
                whole.zones.append(thread, 1, zone);
            }
            frame.time += frame.delta;
            capture.append(frame);
            whole.append(frame);
            budget.enforce(capture);
            QVERIFY(capture.zones.size() <= mostZones);
        }
        QVERIFY(totalsOf(capture) == totalsOf(whole));
        QVERIFY(zoneTree(capture, 18).empty());
        QCOMPARE(zoneTree(capture, 19).at(1).time.calls, 30);
        QCOMPARE(zoneTree(capture, 1999).size(), 2U);
    }

    void hitchesThatTheHistoryHasLetGoLeaveTheirShareOfTheBudget()
    {
        CaptureBuilder builder({.history = 1000, .zoneBytes = 20'000 * sizeof(Zone)});
        const ZoneTrackId thread = builder.zones().addTrack("main");
        const ZoneNameId name = builder.zones().addName("work");
        for (int i = 0; i < 30'000; ++i) {
            Frame frame{.delta = i % 100 == 0 ? 60ms : 10ms};
            builder.appendNext(frame);
            std::vector<Zone> zones;
            zones.reserve(50);
            for (int call = 0; call < 50; ++call)
                zones.emplace_back(name, frame.time - 9ms + call * 100us, 50us);
            builder.addZones(thread, std::move(zones));
        }
        QVERIFY(zoneTree(builder.capture(), 101).empty());
        QCOMPARE(zoneTree(builder.capture(), 100).size(), 1U);
    }
};

STEPSCOPE_SUITE(Builders)

} // namespace stepscope::test

#include "tst_builders.moc"
