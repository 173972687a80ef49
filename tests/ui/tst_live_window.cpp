#include "formats/reading.h"
#include "support/processes.h"
#include "test_window.h"
#include "ui/controls/presets.h"
#include "ui/scene/swap_surface.h"
#include "ui/timeline/marker_row.h"

#include <QApplication>
#include <QDoubleSpinBox>
#include <QOpenGLWidget>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QWindow>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestLiveWindow : public QObject {
    Q_OBJECT

    static Frame newest(TestWindow& app) { return app.capture().frame(app.capture().size() - 1); }

private Q_SLOTS:
    void tunedSettingsReachTheChartsAndTheExportedFile()
    {
        TestWindow app;
        app.type("Target FPS", "59,94");
        app.type("fixedTime in Hz", "120");
        QCOMPARE(app.named<QDoubleSpinBox>("fixedTime in ms").text(), "8.333 ms");
        EVENTUALLY(newest(app).settings.fixedTime == 8'333'333ns);
        app.trigger("Show All");
        const auto& marks = app.window.findChild<MarkerRow*>()->flags();
        EVENTUALLY(!marks.empty() && marks.back().text.contains("fixedTime 8.33 ms"));

        app.trigger("Stop");
        app.trigger("Export CSV");
        QVERIFY(!app.saveAs("out.csv").isEmpty());
        const Capture exported = readCaptureFile(app.path("out.csv").toStdString()).front();
        QCOMPARE(exported.size(), app.capture().size());
        QCOMPARE(exported.settings(0).targetFps, 60.0);
        QCOMPARE(exported.settings(exported.size() - 1).targetFps, 59.94);
        QCOMPARE(exported.endTime(), app.capture().endTime());
        EVENTUALLY_CONTAINS(app.text("FixedUpdate"), "/s");
    }

    void everyControlActsOnTheLoop()
    {
        TestWindow app;
        app.click("144 FPS");
        QCOMPARE(app.session().builtInLoop()->config().settings.targetFps, 144.0);
        QTest::keyClick(&app.named<QSlider>("Target FPS slider"), Qt::Key_End);
        app.click("30 Hz");
        for (const QString& section : QStringList{"Scheduling", "Synthetic load", "Driver", "Display"})
            app.click(section);
        for (const auto& [name, value] :
             std::initializer_list<std::pair<QString, QString>>{{"Time scale", "0.5"},
                                                                {"Max delta", "0"},
                                                                {"Max steps", "4"},
                                                                {"Per FixedUpdate", "1"},
                                                                {"Per Update", "2"},
                                                                {"Jitter", "3"},
                                                                {"Hitch length", "40"},
                                                                {"Hitch every", "500"},
                                                                {"Refresh rate", "75"},
                                                                {"Queue", "3"},
                                                                {"GPU load", "4"}})
            app.type(name, value);
        app.choose("Sync mode", "Mailbox");
        app.click("Low latency");
        app.click("Steady stepping");
        app.click("Never spin");
        app.choose("Limiter", "Naive");
        const LiveConfig expected{
            .settings = {1000, periodOf(30), std::nullopt, 4, 0.5, true, LimiterKind::Naive,
                         WaitMode::SleepOnly, true},
            .load = {1ms, 2ms, 3ms, 40ms, 500ms},
            .display = {.refreshRate = 75, .sync = SyncMode::Mailbox, .queue = 3, .gpuLoad = 4ms}};
        QVERIFY(app.session().builtInLoop()->config() == expected);

        // And they are all there next time.
        app.trigger("Dark");
        app.window.finish(MainWindow::Ending::ByUser);
        TestWindow again(Startup(), app.path("settings.ini"));
        QVERIFY(again.session().builtInLoop()->config() == expected);
        QVERIFY(again.named("Jitter").isVisible());
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 64);
    }

    void pauseStepAndClear()
    {
        TestWindow app;
        app.trigger("Pause");
        EVENTUALLY(newest(app).events.has(FrameEvent::Pause));
        const auto steps = [&] { return app.capture().total(series::fixedSteps, app.capture().all()); };
        const double before = steps();
        app.trigger("Step");
        EVENTUALLY(steps() > before);
        app.trigger("Stop");
        app.session().refresh();
        QCOMPARE(steps(), before + 1);
        app.trigger("Clear");
        QVERIFY(app.capture().empty());
        VERIFY_CONTAINS(app.track("deltaTime").message, "Start the loop");
    }

    void aClickInTheSceneIsRecordedAndReplays()
    {
        TestWindow app;
        QWidget& scene = app.named("Scene");
        QTest::mouseClick(&scene, Qt::LeftButton, {}, {scene.width() - 40, 40});
        const auto hasInput = [&] {
            bool found = false;
            app.capture().forEach(app.capture().all(),
                                  [&](const Frame& frame) { found = found || !frame.inputs.empty(); });
            return found;
        };
        EVENTUALLY(hasInput());
        app.trigger("Tuning");
        app.showTab("Ways to try settings", "Exact replay");
        EVENTUALLY(app.table("Replays").count("All the same") == 5);
    }

    void presetsApplyAndSayWhatToLookAt()
    {
        TestWindow app;
        for (const Preset& preset : presets()) {
            app.choose("Preset", preset.name);
            QVERIFY(app.session().builtInLoop()->config() == preset.config);
            QCOMPARE(app.text("What to look at"), preset.whatToLookAt);
        }
        app.choose("Preset", "One frame a second");
        EVENTUALLY(newest(app).settings.targetFps == 1 && newest(app).get(series::fixedSteps) >= 5);
    }

    void aFailedExportKeepsTheFrames()
    {
        SKIP_ON_WINDOWS("/dev/full");
        TestWindow app;
        QVERIFY(QFile::link("/dev/full", app.path("full.csv")));
        app.trigger("Export CSV");
        answerQuestion(QMessageBox::Yes);
        app.answerWith(app.path("full.csv"));
        EVENTUALLY_CONTAINS(app.text("Message"), "No space left");
        QCOMPARE(app.capture().number(0), 1);
    }

    void theSwapDriverRunsInTheScenePanelAndSurvivesHiding()
    {
        TestWindow app;
        app.click("Driver");
        app.choose("Driver", "frameSwapped");
        const auto* surface = app.window.findChild<SwapSurface*>();
        QVERIFY2(surface != nullptr, qPrintable(app.text("Message")));
        QVERIFY(!app.session().builtInLoop()->isActive()); // until OpenGL has warmed up
        const auto isSwapped = [&] {
            return newest(app).settings.driver == "swap" && !newest(app).events.has(FrameEvent::Hidden);
        };
        EVENTUALLY(isSwapped() && newest(app).get(series::renderCost) > 10us);
        QCOMPARE(surface->openGlWidget().windowHandle()->parent(), surface->windowHandle());
        app.window.resize(1100, 700);
        EVENTUALLY(surface->openGlWidget().size() == surface->size());
        EVENTUALLY_CONTAINS(app.text("Status"), "Hz");
        EVENTUALLY_CONTAINS(app.text("Inspector's share"), "of each frame");

        app.trigger("Scene");
        EVENTUALLY(newest(app).events.has(FrameEvent::Hidden));
        EVENTUALLY_CONTAINS(app.text("Status"), "not swapping");
        app.trigger("Scene");
        EVENTUALLY(isSwapped());

        app.choose("Driver", "QTimer");
        EVENTUALLY(newest(app).settings.driver == "timer");
        QVERIFY(app.window.findChild<SwapSurface*>() == nullptr);
        QCOMPARE(app.capture().lostFrames(app.capture().all()), 0);
    }

    void otherWidgetsRepaintsAreNoSwaps()
    {
        TestWindow app(Startup{.config = LiveConfig{.driver = DriverKind::Swap}});
        EVENTUALLY(app.capture().size() > 5);
        app.trigger("Stop");
        QTest::qWait(200);
        const QSignalSpy swaps(
            static_cast<QOpenGLWidget*>(&app.window.findChild<SwapSurface*>()->openGlWidget()),
            &QOpenGLWidget::frameSwapped);
        for (int repaint = 0; repaint < 50; ++repaint)
            app.named("deltaTime").repaint();
        QCOMPARE(swaps.size(), 0);
    }

    void settingsAreUndoneAndRedone()
    {
        TestWindow app;
        const auto settings = [&] { return app.session().builtInLoop()->config().settings; };
        app.click("144 FPS");
        app.click("30 Hz");
        app.trigger("Undo Change fixedTime");
        QVERIFY(settings().fixedTime == 20ms && settings().targetFps == 144);
        app.trigger("Undo Change Target FPS");
        QCOMPARE(settings().targetFps, 60.0);
        app.trigger("Redo Change Target FPS");
        QCOMPARE(settings().targetFps, 144.0);
    }

    void theScrollBarCoversNoControl()
    {
        TestWindow app;
        app.window.resize(1000, 600);
        for (const QString& section : QStringList{"Scheduling", "Synthetic load", "Driver"})
            app.click(section);
        auto& controls = app.named<QScrollArea>("Controls");
        EVENTUALLY(controls.verticalScrollBar()->isVisible());
        QVERIFY(controls.widget()->width() <= controls.viewport()->width());
    }

    void withoutOpenGlItRunsOnTheTimerAndSaysWhy()
    {
        const QTemporaryDir folder;
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", folder.path());
        program.setProcessEnvironment(environment);
        program.start(
            programPath(),
            {"--driver", "swap", "--frames", "20", "--csv", "-", "--screenshot", folder.filePath("a.png")});
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitCode(), 0);
        VERIFY_CONTAINS(QString::fromUtf8(program.readAllStandardError()), "needs OpenGL");
        QCOMPARE(program.readAllStandardOutput().count(",timer,"), 20);
        QVERIFY(QImage(folder.filePath("a.png")).width() >= 640);
    }

    void everyControlHasAnAccessibleNameAndItAllFitsASmallScreen()
    {
        TestWindow app;
        for (const QWidget* widget : app.window.findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox")
                || widget->inherits("QSlider") || widget->inherits("QCheckBox")
                || widget->inherits("QTreeWidget");
            QVERIFY2(!isControl || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
        QVERIFY(app.window.minimumSizeHint().width() <= 1100);
        QVERIFY(app.window.minimumSizeHint().height() <= 640);
    }
};

STEPSCOPE_SUITE(TestLiveWindow)
#include "tst_live_window.moc"
