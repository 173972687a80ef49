#include "shown_texts.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

/// What the window leaves out, and what it says only once.
class TestCalmWindow : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString framesFile(const QString& name)
    {
        return writeTo(m_folder.filePath(name), "delta_ms\n" + QByteArray("10\n").repeated(600));
    }

    static qsizetype timesInSight(const TestWindow& app, const QString& text)
    {
        return std::ranges::count_if(app.window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    static bool hasTrack(const TestWindow& app, const QString& title)
    {
        return std::ranges::any_of(app.window.findChildren<TrackView*>(), [&](const TrackView* view) {
            return view->isVisible() && view->accessibleName() == title;
        });
    }

private Q_SLOTS:
    void theDefaultsAreALessonThatIsToldOnce()
    {
        TestWindow app;
        EVENTUALLY(timesInSight(app, "Watch the middle square") == 1);
        QCOMPARE(timesInSight(app, "uneven numbers of steps"), 0);
        QCOMPARE(timesInSight(app, "run no step"), 0);
        app.trigger("Tuning");
        EVENTUALLY_CONTAINS(app.text("Recommendation"), "interpolation");
    }

    void onlyAFirstLaunchIsGreeted()
    {
        const QString settings = m_folder.filePath("settings.ini");
        {
            TestWindow app(Startup(), settings);
            QVERIFY(app.named("This is the built-in loop").isVisible());
            app.click("Open the Demo Capture");
            EVENTUALLY_CONTAINS(app.text("Conclusion"), "rebuildMap");
            app.trigger("Close Capture");
            QVERIFY(app.session().current().loop() != nullptr);
            QVERIFY(!app.named("This is the built-in loop").isVisible());
            app.window.finish(MainWindow::Ending::ByUser);
        }
        TestWindow again(Startup(), settings);
        QVERIFY(!again.named("This is the built-in loop").isVisible());
    }

    void theLiveFiguresAndTheirSentenceSayWhatTheyCover()
    {
        TestWindow app;
        EVENTUALLY_CONTAINS(app.text("Conclusion"), "It averages");
        QVERIFY2(app.text("Conclusion").startsWith("Last "), qPrintable(app.text("Conclusion")));
        QCOMPARE(timesInSight(app, "Last "), 2);
    }

    void fpsIsATrackOfTheLiveLoopAndOfACaptureOnlyIfAskedFor()
    {
        TestWindow app;
        EVENTUALLY(hasTrack(app, "FPS"));
        app.drop(framesFile("a.csv"));
        EVENTUALLY(app.session().source() == nullptr);
        QVERIFY(hasTrack(app, "deltaTime") && !hasTrack(app, "FPS"));
        app.search("Tracks", "FPS");
        QVERIFY(hasTrack(app, "FPS"));
    }

    void hitchesSayHowMuchTimeTheyLost()
    {
        const QByteArray calm = QByteArray("10\n").repeated(300);
        TestWindow app(
            {writeTo(m_folder.filePath("h.csv"), "delta_ms\n" + calm + "60\n" + calm + "40\n" + calm)});
        EVENTUALLY(app.text("Hitches") == "2");
        QVERIFY(std::ranges::any_of(app.named<QLabel>("Hitches").parent()->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text() == "80 ms lost"; }));
    }

    void theComparePageHasNothingOfOneCapture()
    {
        TestWindow app({framesFile("a.csv"), framesFile("b.csv")});
        app.trigger("Compare");
        QVERIFY(!app.named("Conclusion").isVisible() && !app.named("Analysis").isVisible());
        app.trigger("Timeline");
        QVERIFY(app.named("Conclusion").isVisible() && app.named("Analysis").isVisible());
    }

    void aPickedFrameTakesTheFindingsPlaceUntilItIsLetGo()
    {
        TestWindow app({framesFile("a.csv")});
        app.trigger("Go to Worst Frame");
        EVENTUALLY(app.named("Explanation of the frame").isVisible());
        QVERIFY(!app.named("Findings").isVisible());
        app.showTab("Analysis", "Hitches");
        EVENTUALLY(app.named("Explanation of the frame").isVisible());
        app.showTab("Analysis", "Frame");
        app.trigger("Deselect");
        QVERIFY(app.named("Findings").isVisible() && !app.named("Explanation of the frame").isVisible());
    }

    void theDemosWorstHitchLeadsToItsWorkersFlameGraph()
    {
        TestWindow app({QStringLiteral(STEPSCOPE_SOURCE_DIR "/resources/demo.json.gz")});
        EVENTUALLY_CONTAINS(app.named<QAbstractButton>("Go to the worst hitch").text(),
                            "ms, Navigation::rebuildMap");
        app.click("Go to the worst hitch");
        EVENTUALLY_CONTAINS(app.text("Explanation of the frame"), "for Pathfinder");
        app.trigger("Profile");
        EVENTUALLY_CONTAINS(app.named<QComboBox>("Frames to profile").currentText(), "picked frame");
        app.session().timeline().pickFrame(std::nullopt);
        EVENTUALLY(app.named<QComboBox>("Frames to profile").currentText() == "Every frame");
    }

    void aWarningHasOneBannerWhichCloses()
    {
        TestWindow app({dataPath("mangohud-sampled.csv")});
        const QString warning = app.text("About this capture").section(u'\n', 0, 0);
        app.session().reportProblem(warning);
        QCOMPARE(timesInSight(app, warning), 1);
        app.click("Dismiss");
        QCOMPARE(timesInSight(app, warning), 0);
    }

    void theReportHasTheUsersNotesBeforeItsFigures()
    {
        TestWindow app({framesFile("a.csv")});
        app.session().setNotes({{1s, 0s, "The boss appears"}}, "Add Note");
        app.trigger("Export HTML Report");
        const QByteArray report = app.saveAs("report.html");
        const qsizetype note = report.indexOf("The boss appears");
        QVERIFY(report.indexOf("It averages") < note && note < report.indexOf(R"(<div class="tiles">)"));
    }
};

STEPSCOPE_SUITE(TestCalmWindow)
#include "tst_calm_window.moc"
