#include "loop/durations.h"
#include "shown_timeline.h"
#include "test_window.h"
#include "ui/timeline/frame_text.h"
#include "ui/timeline/marker_row.h"
#include "ui/timeline/track_painter.h"

#include <QWheelEvent>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

Capture framesWithHitch(std::size_t count, std::size_t index, Duration length)
{
    std::vector<Duration> deltas = evenDeltas(60, count);
    deltas.at(index) = length;
    return captureOf(deltas);
}

} // namespace

class TestTimeline : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scaleMapsToPixels_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("pixel");
        QTest::newRow("the bottom") << 10.0 << 300.0;
        QTest::newRow("the top") << 30.0 << 100.0;
        QTest::newRow("between") << 15.0 << 250.0;
        QTest::newRow("beyond") << 50.0 << -100.0;
    }
    void scaleMapsToPixels()
    {
        QFETCH(const double, value);
        QFETCH(const double, pixel);
        const Scale upward{.from = 10, .to = 30, .firstPixel = 300, .lastPixel = 100};
        QCOMPARE(upward.pixelOf(value), pixel);
    }

    void oneSpikeAmongAMillionIsDrawnAndFlattensNothing()
    {
        const Capture capture = framesWithHitch(1'000'000, 654'321, 900ms);
        const TrackData data =
            frameTimeTrack(capture).draw(TrackInput::of(capture, {0s, capture.endTime()}, 1000));
        QCOMPARE(data.range.max, 40.0);
        QCOMPARE(data.peaks.size(), 1U);
        QCOMPARE(data.peaks.front().label, "900 ms");
        QCOMPARE(std::ranges::max(data.lines.front().points, {}, &QPointF::y).y(), 900.0);
        QVERIFY(data.lines.front().points.size() <= 2002);
        QCOMPARE(data.guides.back().label, "30 FPS");
    }

    void zoomingToAHitchShowsItsTop_data()
    {
        QTest::addColumn<int>("ms");
        for (const int ms : {90, 264, 5000})
            QTest::addRow("%d ms", ms) << ms;
    }
    void zoomingToAHitchShowsItsTop()
    {
        QFETCH(const int, ms);
        ShownTimeline timeline(framesWithHitch(20'000, 7000, ms * 1ms));
        QCOMPARE(timeline.track(0).trackData().range.max, 40.0);
        timeline.session.goToFrame(7000);
        QVERIFY(timeline.track(0).trackData().range.max > ms);
    }

    void aSeriesKeepsItsSpikeInAsFewPointsAsThereAreColumns()
    {
        Capture capture;
        const SeriesId id = capture.series.add({.key = "<b>ping</b>"});
        for (Frame frame{.delta = 1ms}; frame.number < 200'000;) {
            frame.time = ++frame.number * 1ms;
            frame.values.set(id, frame.number == 123'456 ? -7 : static_cast<double>(frame.number % 3));
            capture.append(frame);
        }
        const TrackData data = seriesTrack(capture, id).draw(TrackInput::of(capture, {0s, 200s}, 500));
        QVERIFY(data.lines.front().points.size() <= 1002);
        QCOMPARE(std::ranges::min(data.lines.front().points, {}, &QPointF::y).y(), -7.0);
        QVERIFY(data.range.min <= -7 && data.range.max >= 2);
        VERIFY_CONTAINS(describeFrame(capture, 123'455).join(u'|'), "<b>ping</b>: -7");
    }

    void costsStandUnderTheDeltaThatTheyExplain()
    {
        Capture capture;
        Frame frame;
        for (const auto& [delta, update] :
             {std::pair(10ms, 1ms), std::pair(10ms, 35ms), std::pair(36ms, 1ms)}) {
            ++frame.number;
            frame.delta = delta;
            frame.time += delta;
            frame.set(series::updateCost, update);
            capture.append(frame);
        }
        const TrackInput input = TrackInput::of(capture, {0ms, 56ms}, 500);
        const TrackData::Bar bar = phasesTrack().draw(input).bars.at(0).bars.back();
        QCOMPARE(bar.time, TimeSpan(20ms, 56ms));
        QCOMPARE(bar.top, 35);
        QCOMPARE(seriesTrack(capture, series::updateCost).draw(input).lines.front().points.back(),
                 QPointF(0.056, 35));
        VERIFY_CONTAINS(describeFrame(capture, 2).join(u'|'), "36 ms, 27.8 FPS|Update: 35 ms");
    }

    void theMouseAndTheArrows()
    {
        ShownTimeline timeline(captureOf(evenDeltas(100, 100)));
        TimelineState& state = timeline.state;
        QTest::mouseClick(&timeline.track(0), Qt::LeftButton, {}, timeline.at(0.505));
        QCOMPARE(state.pickedFrame(), TimeSpan(500ms, 510ms));
        QTest::keyClick(&timeline.stack, Qt::Key_Right);
        QCOMPARE(state.pickedFrame(), TimeSpan(510ms, 520ms));
        QTest::keyClick(&timeline.stack, Qt::Key_Left);
        QTest::keyClick(&timeline.stack, Qt::Key_Left);
        QCOMPARE(state.pickedFrame(), TimeSpan(490ms, 500ms));

        ShownTimeline::drag(timeline.track(0), Qt::LeftButton, timeline.at(0.6), timeline.at(0.2));
        const TimeSpan selection = state.selection().value_or(TimeSpan());
        VERIFY_NEAR(toSeconds(selection.from), 0.2, 0.005);
        VERIFY_NEAR(toSeconds(selection.to), 0.6, 0.005);
        state.show(selection);
        ShownTimeline::drag(timeline.track(0), Qt::RightButton, timeline.at(0.75), timeline.at(0.25));
        VERIFY_NEAR(toSeconds(state.view().from), 0.4, 0.005);
    }

    void tracksAreZoomedResizedAndReorderedWithTheMouse()
    {
        ShownTimeline timeline(captureOf(evenDeltas(60, 100)));
        timeline.session.showTrack({TrackKind::Fps});
        TrackView& deltas = timeline.track(0);
        const QPointF axis(10, deltas.plotArea().center().y());
        QWheelEvent wheel(axis, axis, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&deltas, &wheel);
        VERIFY_NEAR(deltas.trackData().range.min, 5, 0.2);
        VERIFY_NEAR(deltas.trackData().range.max, 35, 0.2);
        QCOMPARE(timeline.state.mode(), TimelineView::Mode::All);

        const int height = deltas.height();
        ShownTimeline::drag(deltas, Qt::LeftButton, {200, height - 3}, {200, height - 83});
        VERIFY_NEAR(deltas.height(), height - 80, 1);
        ShownTimeline::drag(deltas, Qt::LeftButton, {200, 5}, {200, 420});
        QCOMPARE(&timeline.track(1), &deltas);
    }

    void zonesShowOnceZoomedInAndCrowdsAreMerged()
    {
        Capture capture = captureOf(evenDeltas(100, 1000));
        const ZoneTrackId worker = capture.zones.addTrack("Worker");
        const ZoneTrackId main = capture.zones.addTrack("Main");
        capture.zones.mainThread = main;
        capture.zones.append(main, 0,
                             Zone(capture.zones.addName("void __cdecl Game::think(void)"), 5001ms, 8ms));
        const ZoneNameId tiny = capture.zones.addName("job");
        for (int index = 0; index < 200'000; ++index)
            capture.zones.append(worker, 0, Zone(tiny, 5s + index * 50ns, 40ns));
        ShownTimeline timeline(capture);
        const TrackView& threads = *timeline.stack.views().back();
        QVERIFY(threads.trackData().boxes.empty());
        QCOMPARE(threads.height(), trackHeadingHeight(threads));

        timeline.session.goToFrame(500);
        const TrackData& data = threads.trackData();
        QCOMPARE(data.lanes.front().title, "Main");
        QCOMPARE(data.boxes.size(), 2U);
        QCOMPARE(data.boxes.front().name, "Game::think");
        VERIFY_NEAR(toMs(data.boxes.back().time.length()), 10, 0.2);
        QCOMPARE(threads.zoneNameAt(
                     {timeline.at(0.5).x(), threads.plotArea().top() + 3 * zoneRowHeight(threads) / 2}),
                 "void __cdecl Game::think(void)");

        timeline.session.showTrack({TrackKind::Zone, "job"});
        const TrackView& totals = *timeline.stack.views().back();
        EVENTUALLY(!totals.trackData().lines.empty());
        VERIFY_NEAR(std::ranges::max(totals.trackData().lines.front().points, {}, &QPointF::y).y(), 8, 1e-6);
    }

    void aCrowdOfMarkersIsAFewFlags()
    {
        Capture capture = captureOf(evenDeltas(100, 1000));
        for (int index = 0; index < 50'000; ++index)
            capture.markers.add({index * 100us, {}, "spawn"});
        capture.markers.add({9s, 500ms, "Level 2"});
        const ShownTimeline timeline(capture);
        QVERIFY(timeline.stack.markers().flags().size() < 100);
        QCOMPARE(timeline.stack.markers().flags().back().text, "Level 2");
    }
};

STEPSCOPE_SUITE(TestTimeline)
#include "tst_timeline.moc"
