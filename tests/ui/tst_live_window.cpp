#include "capture/reading.h"
#include "ui/charts/plot.h"
#include "ui/controls/presets.h"
#include "window_rig.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QProcess>
#include <QSlider>

#include <stepscope/link.h>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestLiveWindow : public QObject {
    Q_OBJECT

    static Frame newest(WindowRig& rig) { return rig.capture().frame(rig.capture().size() - 1); }

    static QWidget* glWindow()
    {
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto found =
            std::ranges::find_if(windows, [](QWidget* window) { return window->inherits("QOpenGLWidget"); });
        return found == windows.end() ? nullptr : *found;
    }

    static void answerQuestion(QMessageBox::StandardButton answer)
    {
        QTimer::singleShot(0, [answer] {
            if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
                question->button(answer)->click();
        });
    }

private Q_SLOTS:
    void tunedSettingsReachTheChartsAndTheExportedFile()
    {
        WindowRig rig;
        rig.type("Target FPS", "59,94");
        rig.type("fixedTime in Hz", "120");
        QCOMPARE(rig.named<QDoubleSpinBox>("fixedTime in ms").text(), "8.333 ms");
        EVENTUALLY(newest(rig).settings.fixedTime == 8'333'333ns);
        rig.trigger("Show All");
        const auto& marks = rig.named<Plot>("deltaTime").picture().marks;
        EVENTUALLY(!marks.empty() && marks.back().label.contains("step 8.33 ms"));

        rig.trigger("Stop");
        rig.trigger("Export CSV");
        QVERIFY(!rig.saveAs("out.csv").isEmpty());
        const Capture exported = readCaptureFile(rig.path("out.csv").toStdString()).front();
        QCOMPARE(exported.size(), rig.capture().size());
        QCOMPARE(exported.settings(0).targetFps, 60.0);
        QCOMPARE(exported.settings(exported.size() - 1).targetFps, 59.94);
        QCOMPARE(exported.endTime(), rig.capture().endTime());
        EVENTUALLY_CONTAINS(rig.text("FixedUpdate"), "/s");
    }

    void theReadoutsCoverTheFramesSinceTheLastChange()
    {
        WindowRig rig;
        rig.trigger("Wait for a Game");
        Link link({.address = rig.named("Link address").property("text").toString().toStdString()});
        EVENTUALLY(link.isConnected());
        for (const int stepsPerFrame : {1, 2}) {
            LoopSettings game{.fixedTime = 10ms / stepsPerFrame};
            for (int frame = 0; frame < 50; ++frame)
                link.sync({.delta = 10ms, .fixedSteps = stepsPerFrame}, game);
        }
        EVENTUALLY_CONTAINS(rig.text("FixedUpdate"), "200.0/s");
    }

    void everyControlActsOnTheLoop()
    {
        WindowRig rig;
        rig.click("144 FPS");
        QCOMPARE(rig.workspace().builtInLoop()->config().settings.targetFps, 144.0);
        QTest::keyClick(&rig.named<QSlider>("Target FPS slider"), Qt::Key_End);
        rig.click("30 Hz");
        for (const QString& section : QStringList{"Scheduling", "Synthetic load", "Driver"})
            rig.click(section);
        for (const auto& [name, value] :
             std::initializer_list<std::pair<QString, QString>>{{"Time scale", "0.5"},
                                                                {"Max delta", "0"},
                                                                {"Max steps", "4"},
                                                                {"Per FixedUpdate", "1"},
                                                                {"Per Update", "2"},
                                                                {"Jitter", "3"},
                                                                {"Hitch length", "40"},
                                                                {"Hitch every", "500"},
                                                                {"Act as display", "75"}})
            rig.type(name, value);
        rig.click("Steady stepping");
        rig.click("Never spin");
        rig.choose("Limiter", "Naive");
        const LiveConfig expected{.settings = {1000, periodOf(30), std::nullopt, 4, 0.5, true,
                                               LimiterKind::Naive, WaitMode::SleepOnly},
                                  .load = {1ms, 2ms, 3ms, 40ms, 500ms},
                                  .simulatedRefreshRate = 75};
        QVERIFY(rig.workspace().builtInLoop()->config() == expected);

        // And they are all there next time.
        rig.trigger("Dark");
        rig.window.finish(MainWindow::Ending::ByUser);
        WindowRig again(Startup(), rig.path("settings.ini"));
        QVERIFY(again.workspace().builtInLoop()->config() == expected);
        QVERIFY(again.named("Jitter").isVisible());
        QVERIFY(QApplication::palette().color(QPalette::Base).lightness() < 64);
    }

    void aRunFromTheCommandLineLeavesTheRememberedLoop()
    {
        const QTemporaryDir folder;
        const QString settings = writeTo(folder.filePath("s.ini"), "[loop]\ntargetFps=75\n");
        WindowRig rig(Startup{.loop = {.recording = {.csvPath = folder.filePath("out.csv").toStdString()}}},
                      settings);
        QCOMPARE(rig.workspace().builtInLoop()->config().settings.targetFps, 60.0);
        rig.window.finish(MainWindow::Ending::ByUser);
        QCOMPARE(Preferences::load(settings).config.settings.targetFps, 75.0);
    }

    void everyStreamOfAPipeMustBeSaved()
    {
        Document pipe{
            .name = "pipe", .streams = {captureOf({10ms}), captureOf({10ms, 10ms})}, .isOnlyCopy = true};
        pipe.lastExportedFrames[0] = 1;
        QVERIFY(pipe.hasUnsavedFrames());
        pipe.lastExportedFrames[1] = 2;
        QVERIFY(!pipe.hasUnsavedFrames());
    }

    void pauseStepAndClear()
    {
        WindowRig rig;
        rig.trigger("Pause");
        EVENTUALLY(newest(rig).events.has(FrameEvent::Pause));
        const auto steps = [&] {
            return rig.capture().total(FrameChunk::Field::FixedSteps, rig.capture().all());
        };
        const double before = steps();
        rig.trigger("Step");
        EVENTUALLY(steps() > before);
        rig.trigger("Stop");
        rig.workspace().refresh();
        QCOMPARE(steps(), before + 1);
        rig.trigger("Clear");
        QVERIFY(rig.capture().empty());
        VERIFY_CONTAINS(rig.named<Plot>("deltaTime").picture().message, "Start the loop");
    }

    void aClickInTheSceneIsRecordedAndReplays()
    {
        WindowRig rig;
        QWidget& scene = rig.named("Scene");
        QTest::mouseClick(&scene, Qt::LeftButton, {}, {scene.width() / 2, scene.height() - 20});
        const auto hasInput = [&] {
            bool found = false;
            rig.capture().forEach(rig.capture().all(),
                                  [&](const Frame& frame) { found = found || !frame.inputs.empty(); });
            return found;
        };
        EVENTUALLY(hasInput());
        rig.trigger("Exact replay");
        EVENTUALLY(rig.table("Replays").count("All the same") == 5);
    }

    void presetsApplyAndSayWhatToLookAt()
    {
        WindowRig rig;
        for (const Preset& preset : presets()) {
            rig.choose("Preset", preset.name);
            QVERIFY(rig.workspace().builtInLoop()->config() == preset.config);
            QCOMPARE(rig.text("What to look at"), preset.whatToLookAt);
        }
        EVENTUALLY(newest(rig).settings.targetFps == 1 && newest(rig).fixedSteps >= 5);
    }

    void damagedSettingsFallBackToDefaults_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("binary") << QByteArray("\0\xff[\n=\x01", 6);
        QTest::newRow("bad values") << QByteArray(
            "[loop]\ntargetFps=0.01\nfixedTimeNs=0\nmaxSteps=nan\ntimeScale=-1\ndriver=7\n"
            "simulatedRefreshRate=x\n[load]\njitterNs=1e300\n[window]\ntheme=9\n"
            "geometry=@ByteArray(\\x1\\xd9\\xd0\\xcb)\nlayout=junk\n");
    }
    void damagedSettingsFallBackToDefaults()
    {
        QFETCH(const QByteArray, contents);
        const QTemporaryDir folder;
        WindowRig rig(Startup(), writeTo(folder.filePath("s.ini"), contents));
        QVERIFY(rig.workspace().builtInLoop()->config() == LiveConfig());
        QVERIFY(rig.named("Target FPS").isVisible());
    }

    void settingsOfFormat1Open()
    {
        const Preferences stored = Preferences::load(dataPath("settings-1.ini"));
        const LiveConfig expected{.settings = {59.94, 8'333'333ns, std::nullopt, 8, 0.5, true,
                                               LimiterKind::Naive, WaitMode::SleepOnly},
                                  .load = {1ms, 2ms, 3ms, 40ms, 500ms},
                                  .driver = DriverKind::Swap,
                                  .simulatedRefreshRate = 144};
        QVERIFY(stored.config == expected);
        QCOMPARE(stored.theme, Theme::Dark);
        QCOMPARE(stored.recentFiles, QStringList({"a.csv", "b, c.csv"}));
    }

    void aFailedExportKeepsTheFrames()
    {
        WindowRig rig;
        QVERIFY(QFile::link("/dev/full", rig.path("full.csv")));
        rig.trigger("Export CSV");
        answerQuestion(QMessageBox::Yes);
        rig.answerWith(rig.path("full.csv"));
        EVENTUALLY_CONTAINS(rig.text("Message"), "No space left");
        QCOMPARE(rig.capture().number(0), 1);
    }

    void theSwapDriverRunsInItsOwnWindowAndSurvivesHiding()
    {
        WindowRig rig;
        rig.click("Driver");
        rig.choose("Driver", "frameSwapped");
        QVERIFY2(glWindow() != nullptr, qPrintable(rig.text("Message")));
        const auto isSwapped = [&] {
            return newest(rig).settings.driver == "swap" && !newest(rig).events.has(FrameEvent::Hidden);
        };
        EVENTUALLY(isSwapped() && newest(rig).cost(Cost::Render) > 10us);
        EVENTUALLY_CONTAINS(rig.text("Status"), "Hz");
        EVENTUALLY_CONTAINS(rig.text("Inspector's share"), "of each frame");

        glWindow()->hide();
        EVENTUALLY(newest(rig).events.has(FrameEvent::Hidden));
        EVENTUALLY_CONTAINS(rig.text("Status"), "not swapping");
        glWindow()->show();
        EVENTUALLY(isSwapped());

        glWindow()->close();
        EVENTUALLY(newest(rig).settings.driver == "timer");
        QVERIFY(glWindow() == nullptr);
        QCOMPARE(rig.capture().lostFrames(rig.capture().all()), 0);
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

    void aLinkedGameIsTunedAndItsFramesAreNotLostUnasked()
    {
        WindowRig rig;
        rig.trigger("Wait for a Game");
        QVERIFY(!rig.workspace().builtInLoop()->isActive());
        QVERIFY(!rig.named("Target FPS").isEnabled());
        Link link({.name = "<b>game</b>",
                   .address = rig.named("Link address").property("text").toString().toStdString()});
        LoopSettings game{.targetFps = 120};
        QTimer frames;
        frames.callOnTimeout([&] {
            link.sync({.delta = 8ms, .fixedSteps = 1}, game);
            game.targetFps = std::min(game.targetFps, 200.0);
        });
        frames.start(8ms);

        auto& target = rig.named<QDoubleSpinBox>("Target FPS");
        EVENTUALLY(target.value() == 120 && !rig.capture().empty());
        rig.click("Scheduling");
        QVERIFY(!rig.named("Max delta").isEnabled());
        rig.type("Target FPS", "500");
        EVENTUALLY(target.value() == 200); // what the game confirmed
        VERIFY_CONTAINS(rig.text("Status"), "<b>game</b>");
        frames.stop();

        answerQuestion(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());
        answerQuestion(QMessageBox::Cancel);
        rig.trigger("Clear");
        QVERIFY(!rig.capture().empty());
        answerQuestion(QMessageBox::Discard);
        rig.trigger("Close Capture");
        QCOMPARE(rig.workspace().documents().size(), 1U);
    }

    void everyControlHasAnAccessibleNameAndItAllFitsASmallScreen()
    {
        WindowRig rig;
        for (const QWidget* widget : rig.window.findChildren<QWidget*>()) {
            const bool isControl = widget->inherits("QAbstractSpinBox") || widget->inherits("QComboBox")
                || widget->inherits("QSlider") || widget->inherits("QCheckBox")
                || widget->inherits("QTreeWidget");
            QVERIFY2(!isControl || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
        QVERIFY(rig.window.minimumSizeHint().width() <= 1280);
        QVERIFY(rig.window.minimumSizeHint().height() <= 680);
    }
};

STEPSCOPE_SUITE(TestLiveWindow)
#include "tst_live_window.moc"
