#include "formats/reading.h"
#include "support/processes.h"
#include "test_window.h"
#include "ui/scene/playback.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QInputDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QTabBar>
#include <QTreeWidget>

#include <sys/stat.h>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestCaptureWindow : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// 600 frames of this length, after `lead`.
    QString framesFile(const QString& name, const QByteArray& frameMs, const QByteArray& lead = {})
    {
        return writeTo(m_folder.filePath(name), "delta_ms\n" + lead + (frameMs + '\n').repeated(600));
    }

    static QString pagesOf(TestWindow& app)
    {
        const auto& pages = app.named<QTabWidget>("Pages");
        QStringList names;
        for (int page = 0; page < pages.count(); ++page) {
            if (pages.isTabVisible(page))
                names << pages.tabText(page);
        }
        return names.join(u' ');
    }

private Q_SLOTS:
    void statisticsAndExportsFollowTheSelection()
    {
        TestWindow app({framesFile("loading.csv", "10", "3000\n")});
        app.showTab("Analysis", "Statistics");
        EVENTUALLY_CONTAINS(app.table("Statistics"), "Longest frame|3000.000 ms");
        app.type("Selection start", "4");
        EVENTUALLY_CONTAINS(app.table("Statistics"), "Frames|500\n");
        EVENTUALLY_CONTAINS(app.text("Frame max"), "10.00 ms");

        app.trigger("Export Selection as CSV");
        VERIFY_CONTAINS(QString::fromUtf8(app.saveAs("part.csv")).section(u'\n', 1, 1),
                        "102,4.010000000,10.000000");
        app.trigger("Export All Frames as CSV");
        QCOMPARE(app.saveAs("all.csv").count('\n'), 602);
        app.trigger("Export HTML Report");
        VERIFY_CONTAINS(QString::fromUtf8(app.saveAs("report.html")), "loading.csv, selection");
        app.trigger("Export Page as PNG");
        QVERIFY(QImage::fromData(app.saveAs("charts.png")).width() > 500);
    }

    void loadingShowsAsASegmentAndOneClickLeavesItOutOfTheFigures()
    {
        TestWindow app({framesFile("level.csv", "10", "400\n150\n900\n300\n")});
        EVENTUALLY_CONTAINS(app.named("Segments").accessibleDescription(), "Loading, Cap at 100");
        EVENTUALLY_CONTAINS(app.text("Frame max"), "900.00 ms");
        app.trigger("Count Play Only");
        EVENTUALLY_CONTAINS(app.text("Frame max"), "10.00 ms");
        app.showTab("Analysis", "Statistics");
        EVENTUALLY_CONTAINS(app.table("Statistics"), "Frames|600\n");
        app.trigger("Count Play Only");
        EVENTUALLY_CONTAINS(app.table("Statistics"), "Frames|604\n");

        QWidget& strip = app.named("Segments");
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {strip.width() * 2 / 3, strip.height() / 2});
        EVENTUALLY_CONTAINS(app.table("Statistics"), "Frames|600\n");
    }

    void theReportShowsTheChosenLows()
    {
        TestWindow app({framesFile("lows.csv", "10", "3000\n")});
        EVENTUALLY(app.capture().size() == 601);
        for (const LowDefinition& low : lowDefinitions()) {
            app.session().setLowDefinition(low.key);
            app.trigger("Export HTML Report");
            const QByteArray report = app.saveAs(QString::fromUtf8(low.key) + ".html");
            const QString tiles =
                QString::fromUtf8(report).section("class=\"tiles\"", 1).section(u'\n', 0, 0);
            QCOMPARE(tiles.count("<small>1 % low"), 1);
            VERIFY_CONTAINS(tiles, QString::fromStdString("1 % low (" + low.tool + ")"));
        }
    }

    void aDroppedFileShowsItsWorstHitchWithNoClickAndItsFrameWithOne()
    {
        QByteArray rows = "delta_ms,cpu_busy_ms,gpu_busy_ms\n";
        for (int frame = 0; frame < 900; ++frame)
            rows += frame == 400 ? "95,4,94\n" : "10,4,9\n";
        TestWindow app;
        app.drop(writeTo(m_folder.filePath("gpu.csv"), rows));
        EVENTUALLY(app.capture().size() == 900 && app.session().source() == nullptr);
        EVENTUALLY_CONTAINS(app.named<QAbstractButton>("Go to the worst hitch").text(), "95 ms, GPU");
        app.click("Go to the worst hitch");
        QCOMPARE(app.session().current().pickedFrame(), 400U);
        VERIFY_CONTAINS(app.text("Picked frame"), "GPU time: 94 ms");
    }

    void cpuAndGpuTimesShowUnaskedAndAnySeriesIsTwoClicksAway()
    {
        TestWindow app({writeTo(m_folder.filePath("hot.csv"),
                                "delta_ms,cpu_busy_ms,gpu_busy_ms,gpu_temp_c,<i>x&y\n"
                                    + QByteArray("10,4,9,81,7\n").repeated(99))});
        QCOMPARE(app.track("CPU and GPU time").lines.size(), 2U);
        app.click("Tracks");
        EVENTUALLY_CONTAINS(app.table("Tracks to choose from"), "GPU temperature|°C");
        auto& list = app.named<QTreeWidget>("Tracks to choose from");
        QTest::mouseClick(
            list.viewport(), Qt::LeftButton, {},
            list.visualItemRect(list.findItems("GPU temperature", Qt::MatchExactly).at(0)).center());
        QCOMPARE(app.track("GPU temperature").lines.at(0).points.front().y(), 81);
        app.search("Tracks", "x&y");
        VERIFY_CONTAINS(app.named("<i>x&y").toolTip(), "&lt;i&gt;x&amp;y");
        app.trigger("Hide Track");
        QVERIFY(!app.session().current().tracks.isShown({TrackKind::Series, "<i>x&y"}));
    }

    void aFileShowsOnlyWhatAppliesToIt()
    {
        TestWindow app({framesFile("a.csv", "10")});
        for (const QString& name :
             QStringList{"Controls", "Scene", "Pause", "Stop", "Start", "Live", "Find"}) {
            for (const QWidget* widget : app.window.findChildren<QWidget*>())
                QVERIFY2(widget->accessibleName() != name || !widget->isVisible(), qPrintable(name));
        }
        QCOMPARE(pagesOf(app), "Timeline Distribution Tuning");
        app.drop(dataPath("mangohud-sampled.csv"));
        EVENTUALLY(pagesOf(app) == "Timeline Distribution Compare");
        app.trigger("Close Capture");
        app.trigger("Close Capture");
        QVERIFY(app.named("Nothing is open").isVisible());
    }

    void manyTabsKeepTheirNamesReadable()
    {
        QStringList files;
        for (int run = 0; run < 7; ++run)
            files << framesFile(QStringLiteral("presentmon-capture-of-run-%1.csv").arg(run), "10");
        TestWindow app(files);
        app.window.resize(1280, 700);
        auto& tabs = app.named<QTabBar>("Open captures");
        EVENTUALLY(tabs.isVisible() && tabs.width() < 1000);
        for (int tab = 0; tab < tabs.count(); ++tab)
            QVERIFY(tabs.tabRect(tab).width() > tabs.fontMetrics().horizontalAdvance("present…run-0.csv"));
    }

    void aSelectionsFiguresFollowAFileThatIsOverwritten()
    {
        const QString file = framesFile("followed.csv", "10");
        TestWindow app(Startup{.followed = {file.toStdString()}});
        EVENTUALLY(app.capture().size() == 600);
        app.session().timeline().select(TimeSpan{1s, 2s});
        EVENTUALLY_CONTAINS(app.text("Conclusion"), "Selection");
        EVENTUALLY_CONTAINS(app.text("Conclusion"), "100 FPS");
        framesFile("followed.csv", "20");
        EVENTUALLY_CONTAINS(app.text("Conclusion"), "50 FPS");
    }

    void aNoteIsFoundSavedAndUndone()
    {
        TestWindow app({framesFile("noted.csv", "10")});
        app.session().timeline().select(TimeSpan{1s, 2s});
        app.trigger("Add or Edit Note");
        auto* dialog = app.window.findChild<QInputDialog*>();
        dialog->setTextValue("<b>boss</b> fight");
        dialog->accept();
        const std::vector<Marker> notes{{1s, 1s, "<b>boss</b> fight"}};
        QCOMPARE(app.capture().notes, notes);
        app.trigger("Deselect");
        app.search("Find", "boss");
        QCOMPARE(app.session().current().selection(), TimeSpan(1s, 2s));

        QVERIFY(app.session().current().hasUnsavedNotes());
        app.trigger("Save");
        QVERIFY(!app.saveAs("saved.trace.json.gz").isEmpty());
        QVERIFY(!app.session().current().hasUnsavedNotes());
        QCOMPARE(readCaptureFile(app.path("saved.trace.json.gz").toStdString()).front().notes, notes);
        app.trigger("Undo Add Note");
        QVERIFY(app.capture().notes.empty());
    }

    void theSearchGoesToAZonesLongestCallAndThenTheNext()
    {
        Capture capture = captureOf(evenDeltas(100, 500));
        const ZoneTrackId thread = capture.zones.addTrack("Main");
        const ZoneNameId name = capture.zones.addName("Path finding");
        for (const auto& [begin, length] : {std::pair(1s, 2ms), {2s, 9ms}, {3s, 3ms}})
            capture.zones.append(thread, 0, Zone(name, begin, length));
        TestWindow app({framesFile("a.csv", "10")});
        app.session().add({.name = "zones", .streams = {capture}});
        app.search("Find", "find path");
        EVENTUALLY(app.session().current().pickedFrame() == 200U);
        QCOMPARE(app.track("Zones by thread").boxes.at(0).name, "Path finding");
        app.trigger("Find Next");
        EVENTUALLY(app.session().current().pickedFrame() == 300U);
    }

    void theLastSessionComesBackOnRequest()
    {
        TestWindow app({framesFile("last.csv", "10")});
        app.session().timeline().select(TimeSpan{1s, 2s});
        app.window.finish(MainWindow::Ending::ByUser);
        TestWindow again(Startup(), app.path("settings.ini"));
        QCOMPARE(again.session().documents().size(), 1U);
        again.trigger("Reopen Last Session");
        EVENTUALLY(again.session().current().name == "last.csv");
        QCOMPARE(again.session().timeline().selection(), TimeSpan(1s, 2s));
    }

    void noOutputReplacesAnOpenCapture()
    {
        const QString file = framesFile("kept.csv", "10");
        const QByteArray before = contentsOf(file);
        QCOMPARE(runStepscope({file, "--screenshot", file, "--seconds", "1"}).status, 2);
        TestWindow app({file});
        app.trigger("Export CSV");
        app.window.findChild<QFileDialog*>()->setOption(QFileDialog::DontConfirmOverwrite);
        app.answerWith(file);
        EVENTUALLY_CONTAINS(app.text("Message"), "is a capture that is open");
        QCOMPARE(contentsOf(file), before);
    }

    void theListOfKeysComesFromTheMenus()
    {
        TestWindow app({framesFile("a.csv", "10")});
        app.trigger("Keys and Mouse");
        const auto rows = app.named<QTreeWidget>("Keys").findItems("Next Hitch", Qt::MatchRecursive);
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows.front()->text(1), "H");
    }

    void aBadFileIsNamedAndWhatIsOpenStays_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("empty") << writeTo(m_folder.filePath("empty"), {});
        QTest::newRow("binary") << writeTo(m_folder.filePath("binary"),
                                           QByteArray("\x89PNG\r\n\x1a\n\0\0\0\r", 12));
        QVERIFY(QDir(m_folder.path()).mkdir("no-builds"));
        QTest::newRow("folder") << m_folder.filePath("no-builds");
    }
    void aBadFileIsNamedAndWhatIsOpenStays()
    {
        QFETCH(const QString, file);
        TestWindow app({framesFile("a.csv", "10")});
        app.drop(file);
        EVENTUALLY_CONTAINS(app.text("Message"), file + ": ");
        QCOMPARE(app.capture().size(), 600U);
    }

    void openingCanBeCancelled_data()
    {
        QTest::addColumn<bool>("hasWriter");
        QTest::newRow("a pipe that falls silent") << true;
        QTest::newRow("a pipe that nothing writes") << false;
    }
    void openingCanBeCancelled()
    {
        SKIP_ON_WINDOWS("mkfifo");
        QFETCH(const bool, hasWriter);
        const QTemporaryDir folder;
        const QString endless = folder.filePath("endless");
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(qPrintable(endless), 0600), 0);
#endif
        QFile writer(endless);
        if (hasWriter) {
            QVERIFY(writer.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
            writer.write("delta_ms\n10\n");
        }
        TestWindow app({framesFile("a.csv", "10")});
        app.drop(endless);
        EVENTUALLY_CONTAINS(app.text("Opening"), "endless");
        app.click("Cancel");
        EVENTUALLY(app.text("Opening").isEmpty());
        QCOMPARE(app.session().documents().size(), 1U);
    }

    void anAmbiguousFileIsAskedAbout()
    {
        TestWindow app({framesFile("a.csv", "10")});
        app.trigger("Open a Capture");
        app.answerWith(writeTo(m_folder.filePath("two.txt"), "left,right\n1,8000\n2,9000\n3,7000\n"));
        EVENTUALLY(app.window.findChild<QDialog*>() != nullptr
                   && app.window.findChild<QDialog*>()->inherits("stepscope::ColumnDialog"));
        VERIFY_CONTAINS(app.table("Preview"), "2|9000");
        app.choose("Column", "right");
        app.choose("Unit", "microseconds");
        app.window.findChild<QDialog*>()->accept();
        EVENTUALLY(app.capture().size() == 3);
        QCOMPARE(app.capture().endTime(), Duration(24ms));
    }

    void streamsArePickedAndTheirNamesStayText()
    {
        SKIP_ON_WINDOWS("a file with markup in its name");
        TestWindow app(
            {writeTo(m_folder.filePath("<i>R&D.csv"),
                     "Application,ProcessID,SwapChainAddress,Dropped,TimeInSeconds,MsBetweenPresents\n"
                     "<img src=x>.exe,1,0x1,0,0.01,10\n<img "
                     "src=x>.exe,1,0x1,0,0.02,10\nother.exe,2,0x2,0,0.03,30\n")});
        QCOMPARE(app.named<QTabBar>("Open captures").tabText(0), "<i>R&&D.csv");
        VERIFY_CONTAINS(app.named<QTabBar>("Open captures").tabToolTip(0), "&lt;i&gt;R&amp;D.csv");
        VERIFY_CONTAINS(app.text("Status"), "<img src=x>.exe");
        QCOMPARE(app.named<QLabel>("Status").textFormat(), Qt::PlainText);
        app.choose("Stream", "other.exe");
        EVENTUALLY_CONTAINS(app.text("Frame max"), "30.00 ms");
    }

    void aSampledLogSaysSoEverywhere()
    {
        TestWindow app({writeTo(
            m_folder.filePath("mango.csv"),
            "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nx,x,x,1,x,x,x\nfps,frametime,cpu_load,elapsed\n"
            "100,10,1,100000000\n100,10,1,200000000\n100,10,1,300000000\n100,10,1,400000000\n")});
        VERIFY_CONTAINS(app.text("About this capture"), "sampled");
        QCOMPARE(app.track("deltaTime (sampled)").lines.size(), 1U);
        app.search("Tracks", "cpu load");
        QCOMPARE(app.track("CPU load").lines.at(0).points.size(), 4);
        app.trigger("Distribution");
        EVENTUALLY_CONTAINS(app.table("Lows"), "sampled");
    }

    void playbackStandsStillThroughAHitch()
    {
        const Capture capture = captureOf({20ms, 200ms, 20ms});
        Playback playback(capture, capture.all());
        playback.advanceTo(20ms);
        const std::int64_t step = playback.scene().world().runner.position;
        playback.advanceTo(219ms);
        QCOMPARE(playback.scene().world().runner.position, step);
        playback.advanceTo(220ms);
        QCOMPARE(playback.scene().world().runner.position, 11 * step);
        QVERIFY(step > 0 && !playback.isOver());
    }
};

STEPSCOPE_SUITE(TestCaptureWindow)
#include "tst_capture_window.moc"
