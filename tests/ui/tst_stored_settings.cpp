#include "test_window.h"
#include "ui/start_game/recent_games.h"

#include <QScreen>
#include <QSettings>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

class TestStoredSettings : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
        QVERIFY(document.profile == game && document.tracks.find({TrackKind::Fps})->isHidden == true);
        QCOMPARE(app.track("Blocked").range.max, 200);

        QVERIFY(QDir(folder.path()).mkdir("stepscope"));
        writeTo(folder.filePath("stepscope/games.ini"), contentsOf(stored + "games.ini"));
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
        QVERIFY(recentGames()
                == std::vector<LaunchOptions>({{{"/games/my game", "--level", "2"}, "/games", true, true}}));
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
};

STEPSCOPE_SUITE(TestStoredSettings)
#include "tst_stored_settings.moc"
