#include "capture/reading.h"
#include "ui/charts/plot.h"
#include "ui/scene/playback.h"
#include "window_rig.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QTabBar>
#include <QTextBrowser>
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

    static void showAnalysis(WindowRig& rig, int tab)
    {
        rig.named<QTabWidget>("Analysis").setCurrentIndex(tab);
    }

private Q_SLOTS:
    void statisticsAndExportsFollowTheSelection()
    {
        WindowRig rig({framesFile("loading.csv", "10", "3000\n")});
        showAnalysis(rig, 2);
        EVENTUALLY_CONTAINS(rig.table("Statistics"), "Longest frame|3000.000 ms");
        rig.type("Selection start", "4");
        EVENTUALLY_CONTAINS(rig.table("Statistics"), "Frames|500\n");
        EVENTUALLY_CONTAINS(rig.text("Frame max"), "10.00 ms");

        rig.trigger("Export Selection as CSV");
        VERIFY_CONTAINS(QString::fromUtf8(rig.saveAs("part.csv")).section(u'\n', 1, 1),
                        "102,4.010000000,10.000000");
        rig.trigger("Export All Frames as CSV");
        QCOMPARE(rig.saveAs("all.csv").count('\n'), 602);
        rig.trigger("Export HTML Report");
        VERIFY_CONTAINS(QString::fromUtf8(rig.saveAs("report.html")), "loading.csv, selection");
        rig.trigger("Export Charts as PNG");
        QVERIFY(QImage::fromData(rig.saveAs("charts.png")).width() > 500);
    }

    void theDemoNamesTheCauseOfItsHitches()
    {
        WindowRig rig({framesFile("a.csv", "10")});
        rig.trigger("Open Demo Capture");
        EVENTUALLY_CONTAINS(rig.named<QTextBrowser>("Findings").toPlainText(), "steady period");
        showAnalysis(rig, 1);
        EVENTUALLY_CONTAINS(rig.table("Hitches"), "|Update");
        auto& hitches = rig.named<QTreeWidget>("Hitches");
        QTest::mouseClick(hitches.viewport(), Qt::LeftButton, {},
                          hitches.visualItemRect(hitches.topLevelItem(0)).center());
        VERIFY_CONTAINS(rig.text("Cause of the hitch"), "Update grew by 45");
        QCOMPARE(rig.workspace().timeline().place().frame,
                 spanOf(rig.capture(), rig.capture().extremes(rig.capture().all()).worst));
    }

    void aBadFileIsNamedAndWhatIsOpenStays_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("empty") << writeTo(m_folder.filePath("empty"), {});
        QTest::newRow("binary") << writeTo(m_folder.filePath("binary"),
                                           QByteArray("\x89PNG\r\n\x1a\n\0\0\0\r", 12));
        QTest::newRow("folder") << m_folder.path();
    }
    void aBadFileIsNamedAndWhatIsOpenStays()
    {
        QFETCH(const QString, file);
        WindowRig rig({framesFile("a.csv", "10")});
        rig.drop(file);
        EVENTUALLY_CONTAINS(rig.text("Message"), file + ": ");
        QCOMPARE(rig.capture().size(), 600U);
    }

    void openingCanBeCancelled_data()
    {
        QTest::addColumn<bool>("hasWriter");
        QTest::newRow("a pipe that falls silent") << true;
        QTest::newRow("a pipe that nothing writes") << false;
    }
    void openingCanBeCancelled()
    {
        QFETCH(const bool, hasWriter);
        const QTemporaryDir folder;
        const QString endless = folder.filePath("endless");
        QCOMPARE(mkfifo(qPrintable(endless), 0600), 0);
        QFile writer(endless);
        if (hasWriter) {
            QVERIFY(writer.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
            writer.write("delta_ms\n10\n");
        }
        WindowRig rig({framesFile("a.csv", "10")});
        rig.drop(endless);
        EVENTUALLY_CONTAINS(rig.text("Opening"), "endless");
        rig.click("Cancel");
        EVENTUALLY(rig.text("Opening").isEmpty());
        QCOMPARE(rig.workspace().documents().size(), 1U);
    }

    void anAmbiguousFileIsAskedAbout()
    {
        WindowRig rig({framesFile("a.csv", "10")});
        rig.trigger("Open");
        rig.answerWith(writeTo(m_folder.filePath("two.txt"), "left,right\n1,8000\n2,9000\n3,7000\n"));
        EVENTUALLY(rig.window.findChild<QDialog*>() != nullptr
                   && rig.window.findChild<QDialog*>()->inherits("stepscope::ColumnDialog"));
        VERIFY_CONTAINS(rig.table("Preview"), "2|9000");
        rig.choose("Column", "right");
        rig.choose("Unit", "microseconds");
        rig.window.findChild<QDialog*>()->accept();
        EVENTUALLY(rig.capture().size() == 3);
        QCOMPARE(rig.capture().endTime(), Duration(24ms));
    }

    void streamsArePickedAndTheirNamesStayText()
    {
        WindowRig rig(
            {writeTo(m_folder.filePath("<i>R&D.csv"),
                     "Application,ProcessID,SwapChainAddress,Dropped,TimeInSeconds,MsBetweenPresents\n"
                     "<img src=x>.exe,1,0x1,0,0.01,10\n<img "
                     "src=x>.exe,1,0x1,0,0.02,10\nother.exe,2,0x2,0,0.03,30\n")});
        QCOMPARE(rig.named<QTabBar>("Open captures").tabText(0), "<i>R&&D.csv");
        VERIFY_CONTAINS(rig.named<QTabBar>("Open captures").tabToolTip(0), "&lt;i&gt;R&amp;D.csv");
        VERIFY_CONTAINS(rig.text("Status"), "<img src=x>.exe");
        QCOMPARE(rig.named<QLabel>("Status").textFormat(), Qt::PlainText);
        rig.choose("Stream", "other.exe");
        EVENTUALLY_CONTAINS(rig.text("Frame max"), "30.00 ms");
    }

    void aSampledLogSaysSoEverywhere()
    {
        WindowRig rig({writeTo(
            m_folder.filePath("mango.csv"),
            "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nx,x,x,1,x,x,x\nfps,frametime,cpu_load,elapsed\n"
            "100,10,1,100000000\n100,10,1,200000000\n100,10,1,300000000\n100,10,1,400000000\n")});
        VERIFY_CONTAINS(rig.text("About this capture"), "sampled");
        QCOMPARE(rig.named<Plot>("deltaTime (sampled)").picture().lines.size(), 1U);
        rig.trigger("Distribution");
        EVENTUALLY_CONTAINS(rig.table("Lows"), "sampled");
    }

    void twoFilesAreCompared()
    {
        WindowRig rig({framesFile("before.csv", "10"), framesFile("after.csv", "12.5")});
        EVENTUALLY_CONTAINS(rig.table("Differences"), "Average|100.00 FPS|80.00 FPS|-20.0 % worse");
        QCOMPARE(rig.named<Plot>("Percentiles").picture().lines.size(), 2U);
        rig.choose("Baseline", "after.csv");
        EVENTUALLY_CONTAINS(rig.table("Differences"), "+25.0 % better");
        rig.click("Export Table…");
        const QJsonObject json = QJsonDocument::fromJson(rig.saveAs("table.json")).object();
        QCOMPARE(json["captures"][1]["file"].toString(), "before.csv");
    }

    void whatIfRedrawsForEachEngineUnderItsOwnNames()
    {
        WindowRig rig({framesFile("sixty.csv", "16.666667")});
        rig.trigger("What-if");
        EVENTUALLY_CONTAINS(rig.text("Outcome", 0), "0 in 16.7 %, 1 in 83.3 %");
        EVENTUALLY_CONTAINS(rig.text("Outcome", 1), "Judder: 0.00 ms");

        rig.choose("Engine", "Unity");
        const auto labels = rig.window.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](QLabel* label) {
            return label->isVisible() && label->text() == "Time.fixedDeltaTime";
        }));
        rig.type("fixedTime in Hz", "30");
        EVENTUALLY_CONTAINS(rig.text("Outcome", 0), "Steps in all: 300.");
        rig.choose("Engine", "Godot");
        rig.type("fixedTime in Hz", "59.5");
        EVENTUALLY_CONTAINS(rig.text("Outcome", 0), "whole number");
        rig.click("Play", 1);
        EVENTUALLY_CONTAINS(rig.text("What the scene shows"), "Stepscope at 60 Hz");
    }

    void theSweepsChoiceIsCopiedAndApplied()
    {
        WindowRig rig({framesFile("sixty.csv", "16.666667")});
        rig.trigger("Sweep");
        EVENTUALLY_CONTAINS(rig.table("Sweep"), "Try this first");
        rig.click("Copy for Unity");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Time.fixedDeltaTime = 1f / 60;");
        rig.click("Apply to Live Loop");
        QCOMPARE(rig.workspace().source()->settings().fixedTime, periodOf(60));
    }

    void aReplayThatAGapCutShortSaysSo()
    {
        QByteArrayList lines =
            runStepscope({"run", "--fps", "500", "--fixed-time", "1ms", "--frames", "20", "--csv", "-"})
                .output.split('\n');
        QCOMPARE(lines.size(), 22);
        lines.removeAt(10);
        WindowRig rig({writeTo(m_folder.filePath("gap.csv"), lines.join('\n'))});
        rig.trigger("Exact replay");
        EVENTUALLY(rig.table("Replays").count("not checked after it") == 5);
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
