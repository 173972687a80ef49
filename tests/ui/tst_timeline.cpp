#include "loop/durations.h"
#include "ui/timeline/chart_stack.h"
#include "ui/timeline/frame_text.h"
#include "window_rig.h"

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestTimeline : public QObject {
    Q_OBJECT

    static void startAt(TimelineState& state, TimeSpan view)
    {
        state.setExtent({0s, 100s});
        state.show(view);
    }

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

    void zoom_data()
    {
        QTest::addColumn<double>("anchor");
        QTest::addColumn<double>("factor");
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("to");
        QTest::newRow("in, about the middle") << 0.5 << 0.5 << 25.0 << 35.0;
        QTest::newRow("in, about the pointer") << 0.25 << 0.2 << 24.0 << 28.0;
        QTest::newRow("out, stopping at the start") << 0.5 << 4.0 << 0.0 << 80.0;
        QTest::newRow("out, no further than all") << 0.5 << 1e30 << 0.0 << 100.0;
        QTest::newRow("in, no further than 10 us") << 0.0 << 1e-30 << 20.0 << 20.00001;
    }
    void zoom()
    {
        QFETCH(const double, anchor);
        QFETCH(const double, factor);
        TimelineState state;
        startAt(state, {20s, 40s});
        state.zoom(anchor, factor);
        QTEST(toSeconds(state.view().from), "from");
        QTEST(toSeconds(state.view().to), "to");
    }

    void panningStopsAtTheEnds()
    {
        TimelineState state;
        startAt(state, {20s, 40s});
        state.pan(0.5);
        QCOMPARE(state.view(), TimeSpan(30s, 50s));
        state.pan(1e30);
        QCOMPARE(state.view(), TimeSpan(80s, 100s));
        state.pan(-1e30);
        QCOMPARE(state.view(), TimeSpan(0s, 20s));
    }

    void inspectingFreezesTheViewUntilFollowed()
    {
        TimelineState state;
        state.follow();
        state.setExtent({0s, 100s});
        QCOMPARE(state.view(), TimeSpan(95s, 100s));
        state.select(TimeSpan{97s, 96s});
        state.setExtent({0s, 200s});
        QCOMPARE(state.view(), TimeSpan(95s, 100s));
        QCOMPARE(state.place().selection, TimeSpan(96s, 97s));
        state.follow();
        QCOMPARE(state.view(), TimeSpan(195s, 200s));
        QVERIFY(!state.place().selection);
    }

    void oneSpikeAmongAMillionIsDrawnAndFlattensNothing()
    {
        std::vector<Duration> deltas = evenDeltas(60, 1'000'000);
        deltas[654'321] = 900ms;
        const Capture capture = captureOf(deltas);
        const Picture picture = deltaTrack().draw(TrackInput::of(capture, {0s, capture.endTime()}, 1000));
        QCOMPARE(picture.y.to, 40.0);
        QCOMPARE(picture.peaks.size(), 1U);
        QCOMPARE(picture.peaks.front().label, "900 ms");
        QCOMPARE(std::ranges::max(picture.lines.front().points, {}, &QPointF::y).y(), 900.0);
        QVERIFY(picture.lines.front().points.size() <= 2002);
        QCOMPARE(picture.guides.size(), 2U);
        QCOMPARE(picture.guides.back().label, "33.33 ms (30 FPS)");
    }

    void theLineIsPaintedWhereItsValueIs()
    {
        Plot plot;
        plot.resize(400, 200);
        plot.setPicture({.x = {.to = 10}, .y = {.to = 10}, .lines = {{.points = {{0, 7.3}, {10, 7.3}}}}});
        const QImage image = plot.grab().toImage();
        const QRect area = plot.plotArea();
        int bluest = 0;
        const auto blueness = [&](int y) { return qBlue(image.pixel(200, y)) - qRed(image.pixel(200, y)); };
        for (int y = 0; y < image.height(); ++y)
            bluest = blueness(y) > blueness(bluest) ? y : bluest;
        VERIFY_NEAR(bluest, area.bottom() - 0.73 * area.height(), 1.5);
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
            frame.cost(Cost::Update) = update;
            capture.append(frame);
        }
        const Picture picture = costTrack().draw(TrackInput::of(capture, {0ms, 56ms}, 500));
        QCOMPARE(picture.bars[static_cast<std::size_t>(Cost::Update)].rects.back(),
                 QRectF(0.020, 0, 0.036, 35));
        VERIFY_CONTAINS(describeFrame(capture, 2).join(u'|'), "36 ms, 27.8 FPS|In Update: 35 ms");
    }

    void theMouseAndTheArrows()
    {
        TimelineState state;
        state.setExtent({0s, 1s});
        ChartStack stack(state, {deltaTrack()});
        stack.resize(900, 300);
        stack.setCapture(captureOf(evenDeltas(100, 100)));
        stack.show();
        QVERIFY(QTest::qWaitForWindowExposed(&stack));
        auto* chart = stack.findChild<TimeChart*>();
        const auto at = [&](double fraction) {
            const QRect area = chart->plotArea();
            return QPoint(area.left() + static_cast<int>(fraction * area.width()), area.center().y());
        };
        const auto drag = [&](Qt::MouseButton button, double from, double to) {
            QTest::mousePress(chart, button, {}, at(from));
            QTest::mouseMove(chart, at(to));
            QTest::mouseRelease(chart, button, {}, at(to));
        };

        QTest::mouseClick(chart, Qt::LeftButton, {}, at(0.505));
        QCOMPARE(state.place().frame, TimeSpan(500ms, 510ms));
        QTest::keyClick(&stack, Qt::Key_Right);
        QCOMPARE(state.place().frame, TimeSpan(510ms, 520ms));
        QTest::keyClick(&stack, Qt::Key_Left);
        QTest::keyClick(&stack, Qt::Key_Left);
        QCOMPARE(state.place().frame, TimeSpan(490ms, 500ms));

        drag(Qt::LeftButton, 0.6, 0.2);
        VERIFY_NEAR(toSeconds(state.place().selection.value_or(TimeSpan()).from), 0.2, 0.005);
        state.focus();
        VERIFY_NEAR(toSeconds(state.view().length()), 0.4, 0.005);
        drag(Qt::RightButton, 0.75, 0.25);
        VERIFY_NEAR(toSeconds(state.view().from), 0.4, 0.005);
    }
};

STEPSCOPE_SUITE(TestTimeline)
#include "tst_timeline.moc"
