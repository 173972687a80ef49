#include "test_window.h"
#include "ui/zones/zones_page.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace stepscope::test {

using namespace std::chrono_literals;

class ZonesPageTest : public QObject {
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
        app.trigger("Zones");
    }

private Q_SLOTS:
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
        app.named<QLineEdit>("Filter the zones").setText("sAVe");
        QCOMPARE(table.topLevelItemCount(), 1);
        app.click("Go to Longest");
        QCOMPARE(app.session().current().pickedFrame(), 70U);
        app.trigger("Zones");
        EVENTUALLY(table.isVisible());
        app.click("Show as Track");
        QVERIFY(app.session().current().tracks.find({TrackKind::Zone, "=<b>Save</b>"}) != nullptr);
    }
};

STEPSCOPE_SUITE(ZonesPageTest)

} // namespace stepscope::test

#include "tst_zones_page.moc"
