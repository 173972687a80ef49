#include "loop/durations.h"
#include "shown_timeline.h"
#include "test_window.h"
#include "ui/timeline/track_painter.h"

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

using Bands = std::vector<ValueRange>;

/// Runs at 100 FPS and then at 40, for as long each, and has data for every kind of track. In a ragged one,
/// every other frame of the first half is a fifth shorter.
Capture twoHalves(Duration half, bool isRagged)
{
    Capture capture;
    const auto thread = capture.zones.addTrack("Main");
    const ZoneNameId name = capture.zones.addName("Work");
    for (Frame frame; frame.time < 2 * half;) {
        const bool isFirst = frame.time < half;
        frame.delta = isFirst ? 10ms : 25ms;
        frame.delta -= isRagged && isFirst && frame.number % 2 == 0 ? 2ms : 0ms;
        capture.zones.append(thread, 0, Zone(name, frame.time, isFirst ? 2ms : 5ms));
        ++frame.number;
        frame.time += frame.delta;
        frame.settings.targetFps = isFirst ? 144 : 60;
        frame.set(series::fixedSteps, isFirst ? 1 : 2);
        frame.set(series::updateCost, isFirst ? 6ms : 15ms);
        frame.set(series::cpuBusy, isFirst ? 3ms : 12ms);
        frame.set(series::gpuBusy, isFirst ? 8ms : 20ms);
        frame.set(series::gpuLoad, isFirst ? 80 : 30);
        capture.append(frame);
    }
    return capture;
}

/// The grid, the guides and the background are grey, and data is not.
bool isInk(QRgb pixel)
{
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    return most - least > 40;
}

/// What is wrong in the few columns from `x`, which must have ink over all of `bands` and nowhere else.
QString faultAt(TrackView& view, int x, const Bands& bands)
{
    constexpr int widerThanADash = 14;
    constexpr double slack = 2;
    const QImage image = view.grab().toImage();
    const QRect area = view.plotArea();
    const ValueRange axis = view.trackData().range;
    const Scale rows{axis.min, axis.max, static_cast<double>(area.bottom()), static_cast<double>(area.top())};
    const auto hasInk = [&](int y) {
        for (int column = x; column < x + widerThanADash; ++column) {
            if (isInk(image.pixel(column, y)))
                return true;
        }
        return false;
    };
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto reaches = [&](ValueRange band) {
            return y >= rows.pixelOf(band.max) - slack && y <= rows.pixelOf(band.min) + slack;
        };
        if (hasInk(y) && std::ranges::none_of(bands, reaches))
            return QStringLiteral("stray ink at %1, %2").arg(x).arg(y);
    }
    for (const ValueRange band : bands) {
        for (int y = qRound(rows.pixelOf(band.max)); y <= qRound(rows.pixelOf(band.min)); ++y) {
            if (!hasInk(y - 1) && !hasInk(y) && !hasInk(y + 1))
                return QStringLiteral("no ink at %1, %2").arg(x).arg(y);
        }
    }
    return {};
}

TrackView& viewOf(const ShownTimeline& timeline, const TrackId& id)
{
    for (TrackView* view : timeline.stack.views()) {
        if (view->track().id == id)
            return *view;
    }
    throw std::out_of_range("that track is not shown");
}

} // namespace

class TrackPixels : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachTrackHasInkAtItsValuesAndNowhereElse_data()
    {
        QTest::addColumn<TrackId>("id");
        QTest::addColumn<bool>("isDense");
        QTest::addColumn<Bands>("first");
        QTest::addColumn<Bands>("second");
        const auto rows = [](const char* name, const TrackId& id, const Bands& first, const Bands& second,
                             const Bands& ragged = {}) {
            QTest::addRow("%s, few frames", name) << id << false << first << second;
            QTest::addRow("%s, many frames", name)
                << id << true << (ragged.empty() ? first : ragged) << second;
        };
        rows("deltaTime", {TrackKind::FrameTime}, {{10, 10}}, {{25, 25}}, {{8, 10}});
        rows("FPS", {TrackKind::Fps}, {{100, 100}, {144, 144}}, {{40, 40}, {60, 60}},
             {{100, 125}, {144, 144}});
        rows("CPU and GPU", {TrackKind::CpuAndGpu}, {{3, 3}, {8, 8}}, {{12, 12}, {20, 20}});
        rows("steps", {TrackKind::Steps}, {{0, 1}}, {{0, 2}});
        rows("phases", {TrackKind::Phases}, {{0, 6}}, {{0, 15}});
        rows("a series", {TrackKind::Series, "gpu_load_pct"}, {{80, 80}}, {{30, 30}});
        rows("a zone", {TrackKind::Zone, "Work"}, {{2, 2}}, {{5, 5}});
    }
    void eachTrackHasInkAtItsValuesAndNowhereElse()
    {
        QFETCH(const TrackId, id);
        QFETCH(const bool, isDense);
        QFETCH(const Bands, first);
        QFETCH(const Bands, second);
        ShownTimeline timeline(twoHalves(isDense ? 30s : 1s, isDense));
        timeline.stack.resize(900, 900);
        timeline.session.showTrack(id);
        TrackView& view = viewOf(timeline, id);
        EVENTUALLY(view.trackData().message.isEmpty() && !view.visibleRegion().isEmpty());
        for (const double place : {0.1, 0.25, 0.4, 0.6, 0.75, 0.9})
            QCOMPARE(faultAt(view, timeline.at(place).x(), place < 0.5 ? first : second), "");
    }

    void aZoneIsABoxOverItsTime()
    {
        ShownTimeline timeline(twoHalves(1s, false));
        timeline.state.show({500ms, 520ms});
        TrackView& view = viewOf(timeline, {TrackKind::Threads});
        EVENTUALLY(!view.trackData().boxes.empty());
        const QImage image = view.grab().toImage();
        const int y = view.plotArea().top() + zoneRowHeight(view) + 1;
        for (const double place : {0.02, 0.08, 0.12, 0.48, 0.52, 0.58, 0.62, 0.98}) {
            const bool isInZone = std::fmod(place, 0.5) < 0.1;
            QCOMPARE(isInk(image.pixel(timeline.at(place).x(), y)), isInZone);
            QVERIFY(!isInk(image.pixel(timeline.at(place).x(), y + zoneRowHeight(view))));
        }
    }
};

STEPSCOPE_SUITE(TrackPixels)

} // namespace stepscope::test

#include "tst_track_pixels.moc"
