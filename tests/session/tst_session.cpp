#include "session/current_advice.h"
#include "session/document_opener.h"
#include "session/hitch_stepper.h"
#include "session/stored_view.h"
#include "session/zone_search.h"
#include "session/zone_series.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

/// A source whose frames the test sets.
class ScriptedSource final : public LiveSource {
public:
    std::vector<Capture> streams;
    std::size_t selected = 0;
    std::optional<LinkState> linkState;

    [[nodiscard]] std::vector<Capture> snapshot() override { return streams; }
    [[nodiscard]] bool isActive() const override { return true; }
    [[nodiscard]] QString status() const override { return {}; }
    [[nodiscard]] std::optional<LinkState> link() const override { return linkState; }
    void selectStream(std::size_t index) override { selected = index; }
};

ScriptedSource& addSource(Session& session, const std::optional<std::string>& awaited = std::nullopt)
{
    auto owned = std::make_unique<ScriptedSource>();
    ScriptedSource& source = *owned;
    session.add({.name = "source", .source = std::move(owned), .awaitedStream = awaited});
    return source;
}

Capture streamOf(const std::string& name, std::size_t frames)
{
    Capture capture = captureOf(evenDeltas(100, frames));
    capture.info.stream = name;
    return capture;
}

/// Frames of 10 ms, in each of which "AI" takes as many microseconds as the frame's number.
Capture framesWithZone(std::size_t frames)
{
    Capture capture = captureOf(evenDeltas(100, frames));
    const ZoneTrackId thread = capture.zones.addTrack("Main");
    const ZoneNameId name = capture.zones.addName("AI");
    for (std::size_t index = 0; index < frames; ++index)
        capture.zones.append(thread, 0, Zone(name, capture.span(index).from, capture.number(index) * 1us));
    return capture;
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShownStreamStaysWhenAnotherOvertakesIt()
    {
        Session session;
        ScriptedSource& pipe = addSource(session);
        pipe.streams = {streamOf("a.exe", 20), streamOf("b.exe", 10)};
        session.refresh();
        QCOMPARE(session.capture().info.stream, "a.exe");
        pipe.streams = {streamOf("c.exe", 900), streamOf("a.exe", 21), streamOf("b.exe", 500)};
        session.refresh();
        QCOMPARE(session.capture().info.stream, "a.exe");
    }

    void theUsersStreamStaysAndTakesTheControls()
    {
        Session session;
        ScriptedSource& pipe = addSource(session, "late.exe");
        pipe.streams = {streamOf("Red Dead 2 Launcher.exe", 20), streamOf("dwm.exe", 10)};
        session.refresh();
        session.setStream(1);
        QCOMPARE(pipe.selected, 1U);
        pipe.streams.push_back(streamOf("late.exe", 99));
        session.refresh();
        QCOMPARE(session.capture().info.stream, "dwm.exe");
    }

    void theCompositorGivesWayAndAnAwaitedStreamIsShown()
    {
        Session session;
        ScriptedSource& pipe = addSource(session, "late.exe");
        for (const char* name : {"dwm.exe", "game.exe", "late.exe"}) {
            pipe.streams.push_back(streamOf(name, 100 / (pipe.streams.size() + 1)));
            session.refresh();
            QCOMPARE(session.capture().info.stream, name);
            QCOMPARE(pipe.selected, pipe.streams.size() - 1);
        }
    }

    void aSecondGameIsShownOnlyOnceTheFirstHasQuit()
    {
        Session session;
        ScriptedSource& games = addSource(session);
        games.linkState = {.address = {}, .isConnected = true};
        for (const std::size_t expected : {0U, 0U, 2U}) {
            games.linkState->isConnected = expected == 0;
            games.streams.push_back(streamOf("game", 10));
            session.refresh();
            QCOMPARE(session.current().stream, expected);
        }
    }

    void aDocumentBehindAnotherReportsItsFrames()
    {
        Session session;
        ScriptedSource& live = addSource(session);
        session.add({.name = "file", .streams = {streamOf("", 5)}});
        const QSignalSpy any(&session, &Session::anyFramesChanged);
        const QSignalSpy current(&session, &Session::framesChanged);
        live.streams = {streamOf("", 7)};
        session.refresh();
        QCOMPARE(any.size(), 1);
        QCOMPARE(current.size(), 0);
    }

    void theBuiltInLoopStopsBehindALiveSourceAndRunsWhenShown()
    {
        Session session;
        DocumentOpener(session).startBuiltInLoop({});
        session.add({.name = "file", .streams = {streamOf("", 5)}});
        QVERIFY(session.builtInLoop()->isActive());
        addSource(session);
        for (int round = 0; round < 2; ++round) {
            QVERIFY(!session.builtInLoop()->isActive());
            session.setCurrent(0);
            QVERIFY(session.builtInLoop()->isActive());
            session.setCurrent(2);
        }
    }

    void notesOutliveSnapshotsAndCanBeUndone()
    {
        Session session;
        ScriptedSource& live = addSource(session);
        live.streams = {streamOf("", 7)};
        session.refresh();
        Edit edit;
        connect(&session, &Session::edited, [&](const Edit& made) { edit = made; });
        session.setNotes({{30ms, 0ms, "b"}, {10ms, 5ms, "a"}}, "Add Note");
        live.streams = {streamOf("", 9)};
        session.refresh();
        QCOMPARE(session.capture().notes.at(0).text, "a");
        QVERIFY(session.current().hasUnsavedNotes());

        session.add({.name = "other"});
        edit.undo();
        QCOMPARE(session.current().name, "source");
        QVERIFY(session.capture().notes.empty() && !session.current().hasUnsavedNotes());
        session.close(0);
        edit.redo();
        QVERIFY(session.capture().notes.empty());
    }

    void theHitchKeyGoesRoundTheHitches()
    {
        std::vector<Duration> deltas = evenDeltas(100, 1000);
        deltas[200] = deltas[700] = 80ms;
        Session session;
        session.add({.name = "file", .streams = {captureOf(deltas)}});
        HitchStepper stepper(session, nullptr);
        using enum HitchStepper::Direction;
        for (const auto& step :
             {std::pair(Next, 200U), {Next, 700U}, {Next, 200U}, {Previous, 700U}, {Previous, 200U}}) {
            stepper.step(step.first);
            QVERIFY(eventually([&] { return session.current().pickedFrame() == step.second; }));
        }
    }

    void theAdviceFollowsTheProfile()
    {
        Session session;
        CurrentAdvice advice(session);
        session.add({.name = "file", .streams = {captureOf(evenDeltas(60, 600))}});
        advice.catchUp();
        QVERIFY(!advice.advice()->recommendation.changesAnything());
        session.setProfile({.engine = "unity"}, "Change Engine");
        advice.catchUp();
        QCOMPARE(advice.advice()->game.settings.fixedTime, Duration(20ms));
        QVERIFY(advice.advice()->recommendation.interpolate);
    }

    void aZonesSeriesGrowsWithItsCapture()
    {
        Session session;
        ScriptedSource& live = addSource(session);
        ZoneSeries totals;
        for (const std::size_t frames : {50U, 400U, 5000U}) {
            live.streams = {framesWithZone(frames)};
            session.refresh();
            const Capture* series = nullptr;
            QVERIFY(eventually([&] {
                return (series = totals.of(session.current(), "AI")) != nullptr && series->size() == frames;
            }));
            VERIFY_NEAR(series->total(ZoneSeries::id, series->all()),
                        static_cast<double>(frames * (frames + 1)) / 2000, 1e-6);
        }
    }

    void zonesAreFoundByLengthAndInOrder()
    {
        const Zones zones = framesWithZone(3000).zones;
        const auto beginOf = [&](ZoneSearch which, Duration time) {
            const std::optional<Zone> zone = findZone(zones, ZoneNameId(), which, time);
            return zone ? toMs(zone->begin()) : -1;
        };
        QCOMPARE(beginOf(ZoneSearch::Longest, 0ms), 29'990);
        QCOMPARE(beginOf(ZoneSearch::Next, 20ms), 30);
        QCOMPARE(beginOf(ZoneSearch::Previous, 20ms), 10);
        QCOMPARE(beginOf(ZoneSearch::Previous, 0ms), -1);
    }

    void aStoredViewComesBack()
    {
        const auto file = [] {
            return Document{.name = "a", .path = "/a.csv", .streams = {streamOf("a", 5), streamOf("b", 500)}};
        };
        const TrackId temperature{TrackKind::Series, "gpu_temp_c"};
        Document before = file();
        before.stream = 1;
        before.view = {TimelineView::Mode::Frozen, {1s, 2s}, TimeSpan{1s, 3s}, before.capture().span(150)};
        before.profile = {.engine = "godot", .settings = {.fixedTime = 10ms}, .interpolates = true};
        before.tracks.setShown(temperature, true);
        before.tracks.move(temperature, {TrackKind::FrameTime});
        before.tracks.setZoom(temperature, ValueRange{.min = 60, .max = 90});
        before.tracks.setShown({TrackKind::Fps}, false);

        Document after = file();
        const auto stored = [](Document& document) {
            return storeViews(std::array{std::shared_ptr<Document>(&document, [](const Document*) {})});
        };
        parseStoredViews(stored(before)).at(0).restore(after);
        QCOMPARE(stored(after), stored(before));
        QCOMPARE(after.pickedFrame(), 150U);
        QVERIFY(after.tracks.all().front().id == temperature
                && after.tracks.find({TrackKind::Fps})->isHidden == true);
        QVERIFY(after.profile == before.profile);
    }

    void aDamagedStoredViewIsLeftOut()
    {
        Document document{.name = "a", .streams = {streamOf("a", 5)}};
        for (const char* damaged : {"", "[", "7", "[[],{}]"})
            QVERIFY(parseStoredViews(QString::fromUtf8(damaged)).empty());
        const QString stored = QString::fromUtf8(
            R"([{"path":"a","stream":7,"viewNs":[9e30,-9e18],"frameNs":[1,2],"selectionNs":"x",)"
            R"("profile":{"engine":"none","fixedTimeNs":0},"tracks":[{"kind":99},3,{"kind":0,"height":1e300}]}])");
        parseStoredViews(stored).at(0).restore(document);
        QCOMPARE(document.stream, 0U);
        QCOMPARE(document.view.mode, TimelineView::Mode::All);
        QVERIFY(!document.view.frame && document.profile == GameProfile());
        QCOMPARE(document.tracks.all().size(), TrackList().all().size());
        QCOMPARE(document.tracks.find({TrackKind::FrameTime})->height, 12);
    }
};

STEPSCOPE_SUITE(TestSession)
#include "tst_session.moc"
