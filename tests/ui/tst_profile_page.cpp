#include "support/sample_script.h"
#include "test_window.h"
#include "ui/profile/editor.h"
#include "ui/profile/flame_graph.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace stepscope::test {

using namespace std::chrono_literals;

class ProfilePageTest : public QObject {
    Q_OBJECT

    /// Each of 100 frames takes 10 ms, with 2 ms in one zone. Frame 71 also has 5 ms in another.
    static void openZones(TestWindow& app)
    {
        Capture capture = captureOf(std::vector<Duration>(100, 10ms));
        const ZoneTrackId thread = capture.zones.addTrack("Main");
        for (std::size_t i = 0; i < capture.size(); ++i) {
            const Duration begin = capture.span(i).from;
            capture.zones.append(
                thread, 0, Zone(capture.zones.addName("void __cdecl Game::World::step(float)"), begin, 2ms));
            if (i == 70)
                capture.zones.append(thread, 0,
                                     Zone(capture.zones.addName("=<b>Save</b>"), begin + 2ms, 5ms));
        }
        app.session().add({.name = "zones", .streams = {capture}});
        app.trigger("Profile");
    }

    /// Frame 61 waits 40 ms for a worker.
    static void openSamples(TestWindow& app)
    {
        SampleScript script({"Main thread", "Worker"});
        for (int frame = 0; frame < 120; ++frame) {
            if (frame == 60) {
                script.await(1, "work;<sem_wait", script.now());
                script.run(1, "work;save<b>:3", 40ms);
                script.await(0, "main;waitForJobs;<sem_wait", script.now(1), ThreadId{1});
            }
            script.run(0, "main;draw:5", 10ms);
            script.endFrame();
        }
        app.session().add({.name = "samples", .streams = {script.capture}});
    }

private Q_SLOTS:
    void samplesAreListedAndSetBesideUsualFrames()
    {
        TestWindow app({dataPath("list.txt")});
        openSamples(app);
        app.trigger("Profile");
        EVENTUALLY_CONTAINS(app.table("Functions"), "draw|10.000|10.000|sample_script.cpp:1\nsave<b>|0.333|");
        QCOMPARE(app.table("Callers").trimmed(), "main|10.000");
        const QString finding = "Hitches: save<b>, in a hitch of 50 ms";
        EVENTUALLY(app.named<QComboBox>("Frames to profile").findText(finding) > 0);
        app.choose("Frames to profile", finding);
        EVENTUALLY(app.table("Functions").startsWith("save<b>|40.000|0.000|+40.000|40.000|"));
        app.named<QLineEdit>("Search the profile").setText("WAITfor");
        QCOMPARE(app.named<QTreeWidget>("Functions").topLevelItemCount(), 1);
    }

    void theFlameGraphZoomsAndLeadsToTheSource()
    {
        TestWindow app({dataPath("list.txt")});
        openSamples(app);
        app.trigger("Profile");
        auto& flames = app.named<FlameGraph>("Flame graph");
        // The root, the thread and `main` come before it.
        constexpr std::size_t draw = 3;
        EVENTUALLY(flames.isVisible() && !flames.boxOf(draw).isEmpty());
        const QRectF before = flames.boxOf(draw);
        QTest::mouseClick(flames.viewport(), Qt::LeftButton, {}, before.center().toPoint());
        QVERIFY(flames.zoomedNode() == draw && flames.boxOf(draw).width() > before.width());
        QTest::mouseDClick(flames.viewport(), Qt::LeftButton, {}, before.center().toPoint());
        VERIFY_CONTAINS(app.table("Source lines"), "\n5|10.000||SampleScript::SampleScript(");
        QTest::keyClick(&flames, Qt::Key_Escape);
        QCOMPARE(flames.boxOf(draw).width(), before.width());
    }

    void theEditorGetsAFilesNameAsOneArgument()
    {
        qputenv("STEPSCOPE_EDITOR", R"("my editor" --goto {file}:{line})");
        QCOMPARE(editorCommand("/a b/$(c) {line}.cpp", 7),
                 (QStringList{"my editor", "--goto", "/a b/$(c) {line}.cpp:7"}));
        qunsetenv("STEPSCOPE_EDITOR");
    }

    void theTimelineLinksAWaitToItsThread()
    {
        TestWindow app({dataPath("list.txt")});
        openSamples(app);
        app.session().goToFrame(60);
        EVENTUALLY(!app.track("Thread states").links.empty());
        const TrackData& states = app.track("Thread states");
        const auto link = std::ranges::find(states.links, Duration(640ms), &TrackData::Link::time);
        QVERIFY(link != states.links.end() && link->fromRow == 3 && link->toRow == 1);
        QCOMPARE(std::ranges::count(states.boxes, QStringLiteral("Waiting in waitForJobs for Worker"),
                                    &TrackData::Box::name),
                 1);
        EVENTUALLY_CONTAINS(app.table("The frame beside a usual one"), "save<b>|40 ms|-");
    }

    void threadStatesAreNotDrawnOfACaptureWithoutSamples()
    {
        TestWindow app({dataPath("list.txt")});
        openSamples(app);
        app.session().goToFrame(60);
        EVENTUALLY(!app.track("Thread states").boxes.empty());
        // So short that it is zoomed in as soon as it opens.
        Capture capture = captureOf(std::vector<Duration>(3, 10ms));
        capture.zones.append(capture.zones.addTrack("Main"), 0,
                             Zone(capture.zones.addName("step"), capture.span(1).from, 2ms));
        app.session().add({.name = "short", .streams = {capture}});
        EVENTUALLY(!app.track("Zones by thread").boxes.empty());
    }

    void zonesAreListedOverTheSelection()
    {
        TestWindow app({dataPath("list.txt")});
        openZones(app);
        EVENTUALLY_CONTAINS(app.table("Zones"),
                            "World::step|2.000|2.000|2.000|2.000|1|100\n=<b>Save</b>|0.050|0.050|");
        app.session().timeline().select(TimeSpan{700ms, 720ms});
        EVENTUALLY_CONTAINS(app.table("Zones"), "=<b>Save</b>|2.500|2.500|4.950|5.000|0.5|1\nWorld::step|");
        app.click("Export CSV…");
        VERIFY_CONTAINS(QString::fromUtf8(app.saveAs("zones.csv")),
                        "\n'=<b>Save</b>,1,0.5,2.5,2.5,4.95,5\nvoid __cdecl Game::World::step(float),2,");
    }

    void aZoneLeadsToTheTimeline()
    {
        TestWindow app({dataPath("list.txt")});
        openZones(app);
        EVENTUALLY_CONTAINS(app.table("Zones"), "Save");
        auto& table = app.named<QTreeWidget>("Zones");
        table.header()->setSortIndicator(4, Qt::DescendingOrder);
        QCOMPARE(table.topLevelItem(0)->text(0), "=<b>Save</b>");
        app.named<QLineEdit>("Search the profile").setText("sAVe");
        QCOMPARE(table.topLevelItemCount(), 1);
        app.click("Go to Longest");
        QCOMPARE(app.session().current().pickedFrame(), 70U);
        app.trigger("Profile");
        EVENTUALLY(table.isVisible());
        app.click("Show as Track");
        QVERIFY(app.session().current().tracks.find({TrackKind::Zone, "=<b>Save</b>"}) != nullptr);
    }
};

STEPSCOPE_SUITE(ProfilePageTest)

} // namespace stepscope::test

#include "tst_profile_page.moc"
