#include "formats/reading.h"
#include "launch/hook_session.h"
#include "test_window.h"
#include "ui/controls/presets.h"
#include "ui/scene/swap_surface.h"
#include "ui/start_game/recent_games.h"
#include "ui/timeline/time_ruler.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QOpenGLWidget>
#include <QProcess>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSlider>
#include <QWindow>

#include <stepscope/link.h>

#include <csignal>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestLiveWindow : public QObject {
    Q_OBJECT

    static Frame newest(TestWindow& app) { return app.capture().frame(app.capture().size() - 1); }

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
        TestWindow app;
        app.type("Target FPS", "59,94");
        app.type("fixedTime in Hz", "120");
        QCOMPARE(app.named<QDoubleSpinBox>("fixedTime in ms").text(), "8.333 ms");
        EVENTUALLY(newest(app).settings.fixedTime == 8'333'333ns);
        app.trigger("Show All");
        const auto& marks = app.window.findChild<TimeRuler*>()->flags();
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

    void theReadoutsCoverTheFramesSinceTheLastChange()
    {
        TestWindow app;
        app.trigger("Connect a Game or Web Page");
        Link link({.address = app.named("Link address").property("text").toString().toStdString()});
        EVENTUALLY(link.isConnected());
        for (const int stepsPerFrame : {1, 2}) {
            LoopSettings game{.fixedTime = 10ms / stepsPerFrame};
            for (int frame = 0; frame < 50; ++frame)
                link.sync({.delta = 10ms, .fixedSteps = stepsPerFrame}, game);
        }
        EVENTUALLY_CONTAINS(app.text("FixedUpdate"), "200.0/s");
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

    void aRunFromTheCommandLineLeavesTheRememberedLoop()
    {
        const QTemporaryDir folder;
        const QString settings = writeTo(folder.filePath("s.ini"), "[loop]\ntargetFps=75\n");
        TestWindow app(Startup{.loop = {.recording = {.csvPath = folder.filePath("out.csv").toStdString()}}},
                       settings);
        QCOMPARE(app.session().builtInLoop()->config().settings.targetFps, 60.0);
        app.window.finish(MainWindow::Ending::ByUser);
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
        TestWindow app(Startup(), writeTo(folder.filePath("s.ini"), contents));
        QVERIFY(app.session().builtInLoop()->config() == LiveConfig());
        QVERIFY(app.named("Target FPS").isVisible());
    }

    void settingsOfFormat1Open()
    {
        const Preferences stored = Preferences::load(dataPath("settings-1.ini"));
        const LiveConfig expected{.settings = {59.94, 8'333'333ns, std::nullopt, 8, 0.5, true,
                                               LimiterKind::Naive, WaitMode::SleepOnly},
                                  .load = {1ms, 2ms, 3ms, 40ms, 500ms},
                                  .driver = DriverKind::Swap,
                                  .display = {.refreshRate = 144}};
        QVERIFY(stored.config == expected);
        QCOMPARE(stored.theme, Theme::Dark);
        QCOMPARE(stored.recentFiles, QStringList({"a.csv", "b, c.csv"}));
    }

    void theSettingsOfRelease0ff1ca2Open()
    {
        const QString stored = QStringLiteral(STEPSCOPE_SOURCE_DIR "/tests/release/data/0ff1ca2/");
        const QTemporaryDir folder;
        const QString path = writeTo(
            folder.filePath("s.ini"),
            contentsOf(stored + "stepscope.ini").replace("stacks.json", stored.toUtf8() + "stacks.json"));
        const Preferences preferences = Preferences::load(path);
        LiveConfig config = Preferences::load(dataPath("settings-1.ini")).config;
        config.driver = DriverKind::Timer;
        QVERIFY(preferences.config == config && preferences.theme == Theme::Dark);
        QCOMPARE(preferences.language, Language::English);
        QCOMPARE(QList({preferences.controlsWidth, preferences.panelsWidth, preferences.sceneHeight}),
                 QList({250, 336, 180}));

        TestWindow app(Startup(), path);
        QCOMPARE(app.session().lowDefinition().key, "presentmon");
        app.trigger("Reopen Last Session");
        EVENTUALLY(app.capture().info.stream == "test-hook-game");
        const Document& document = app.session().current();
        QCOMPARE(document.view.span, TimeSpan(200ms, 700ms));
        QCOMPARE(document.view.selection, TimeSpan(300ms, 600ms));
        QCOMPARE(document.pickedFrame(), 39U);
        const GameProfile game{.engine = "godot",
                               .settings = {.targetFps = 90, .fixedTime = 10ms},
                               .stepCost = 500us,
                               .interpolates = true};
        QVERIFY(document.profile == game && !document.tracks.isShown({TrackKind::Fps}));
        QCOMPARE(app.track("Blocked").range.max, 200);

        QVERIFY(QDir(folder.path()).mkdir("stepscope"));
        writeTo(folder.filePath("stepscope/games.ini"), contentsOf(stored + "games.ini"));
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
        QVERIFY(recentGames()
                == std::vector<LaunchOptions>({{{"/games/my game", "--level", "2"}, "/games", true, true}}));
    }

    void aFailedExportKeepsTheFrames()
    {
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

    void aStoredSizeIsHeldToTheScreen_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::newRow("damaged") << contentsOf(
            QStringLiteral(STEPSCOPE_SOURCE_DIR "/tests/ui/damaged-layout.ini"));
        QWidget large;
        large.resize(2049, 1152);
        const QTemporaryDir folder;
        QVERIFY((Preferences{
                     .path = folder.filePath("s.ini"), .geometry = large.saveGeometry(), .sceneHeight = 4000})
                    .save());
        QTest::newRow("from a larger screen") << contentsOf(folder.filePath("s.ini"));
    }
    void aStoredSizeIsHeldToTheScreen()
    {
        QFETCH(const QByteArray, contents);
        const QTemporaryDir folder;
        const TestWindow app(Startup(), writeTo(folder.filePath("s.ini"), contents));
        QVERIFY(app.window.screen()->availableGeometry().contains(app.window.geometry()));
    }

    void aGameThatEndsWithoutConnectingIsOfferedTheHook()
    {
        if (!HookSession::isSupported())
            QSKIP("This system has no hook.");
        const QTemporaryDir folder;
        const QString preloads = folder.filePath("preloads");
        TestWindow app(Startup{
            .game = LinkedGame::Options{.command = {"sh", "-c", "printenv LD_PRELOAD > \"$0\"", preloads}}});
        app.click("Start Again with the Hook");
        EVENTUALLY_CONTAINS(QString::fromUtf8(contentsOf(preloads)), "stepscope");
        QCOMPARE(app.session().documents().size(), 1U);
    }

    void aGameThatNeverConnectedEndsWithTheWindow()
    {
        const QTemporaryDir folder;
        const QString pidFile = folder.filePath("pid");
        {
            TestWindow app(
                Startup{.game = LinkedGame::Options{
                            .command = {"sh", "-c", "echo $$ > \"$0\"; exec sleep 100", pidFile}}});
            EVENTUALLY(QFileInfo(pidFile).size() > 0);
            app.window.finish(MainWindow::Ending::ByUser);
        }
        QVERIFY(kill(contentsOf(pidFile).trimmed().toInt(), 0) != 0);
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
        TestWindow app;
        app.trigger("Connect a Game or Web Page");
        QVERIFY(!app.session().builtInLoop()->isActive());
        QVERIFY(!app.named("Target FPS").isVisible());
        Link link({.name = "<b>game</b>",
                   .address = app.named("Link address").property("text").toString().toStdString()});
        LoopSettings game{.targetFps = 120};
        QTimer frames;
        frames.callOnTimeout([&] {
            link.sync({.delta = 8ms, .fixedSteps = 1}, game);
            game.targetFps = std::min(game.targetFps, 200.0);
        });
        frames.start(8ms);

        auto& target = app.named<QDoubleSpinBox>("Target FPS");
        EVENTUALLY(target.value() == 120 && !app.capture().empty());
        app.click("Scheduling");
        QVERIFY(!app.named("Max delta").isVisible());
        app.type("Target FPS", "500");
        EVENTUALLY(target.value() == 200); // what the game confirmed
        VERIFY_CONTAINS(app.text("Status"), "<b>game</b>");
        frames.stop();

        answerQuestion(QMessageBox::Cancel);
        QVERIFY(!app.window.close());
        answerQuestion(QMessageBox::Cancel);
        app.trigger("Clear");
        QVERIFY(!app.capture().empty());
        answerQuestion(QMessageBox::Discard);
        app.trigger("Close Capture");
        QCOMPARE(app.session().documents().size(), 1U);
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
